# Abilities are final scores. Each has exactly the feats and skills that its levels give.
stormtrooper:
  name: {en: Stormtrooper, fr: Stormtrooper}
  species: human
  class_levels: {nonheroic: 4}
  abilities: {str: 13, dex: 11, con: 10, int: 10, wis: 10, cha: 8}
  hit_points: 14
  trained_skills: [endurance, perception]
  feats:
    - {key: armor-proficiency-light}
    - {key: weapon-proficiency, choice: pistols}
    - {key: weapon-proficiency, choice: rifles}
    - {key: weapon-proficiency, choice: simple}
    - {key: weapon-focus, choice: rifles}
    - {key: toughness}
  armor: stormtrooper-armor
  gear: [blaster-rifle, frag-grenade]
thug:
  name: {en: Thug, fr: Homme de main}
  species: human
  class_levels: {nonheroic: 2}
  abilities: {str: 14, dex: 10, con: 12, int: 8, wis: 9, cha: 9}
  hit_points: 9
  trained_skills: [persuasion, climb]
  feats:
    - {key: weapon-proficiency, choice: advanced-melee}
    - {key: weapon-proficiency, choice: pistols}
    - {key: weapon-proficiency, choice: simple}
    - {key: power-attack}
    - {key: toughness}
  gear: [vibroblade, blaster-pistol]
security-guard:
  name: {en: Security guard, fr: Agent de sécurité}
  species: human
  class_levels: {nonheroic: 3}
  abilities: {str: 11, dex: 12, con: 10, int: 10, wis: 12, cha: 8}
  hit_points: 8
  trained_skills: [initiative, perception]
  feats:
    - {key: armor-proficiency-light}
    - {key: weapon-proficiency, choice: pistols}
    - {key: weapon-proficiency, choice: simple}
    - {key: skill-focus, choice: perception}
    - {key: point-blank-shot}
    - {key: precise-shot}
  armor: combat-jumpsuit
  gear: [blaster-pistol, stun-grenade]
imperial-officer:
  name: {en: Imperial officer, fr: Officier impérial}
  species: human
  class_levels: {nonheroic: 6}
  abilities: {str: 8, dex: 11, con: 10, int: 14, wis: 12, cha: 13}
  hit_points: 15
  trained_skills: [knowledge-bureaucracy, knowledge-tactics, perception, persuasion]
  feats:
    - {key: weapon-proficiency, choice: pistols}
    - {key: weapon-proficiency, choice: simple}
    - {key: skill-focus, choice: knowledge-tactics}
    - {key: skill-focus, choice: persuasion}
    - {key: improved-defenses}
    - {key: point-blank-shot}
    - {key: weapon-focus, choice: pistols}
  gear: [blaster-pistol]
bounty-hunter:
  name: {en: Bounty hunter, fr: Chasseur de primes}
  species: human
  class_levels: {soldier: 4}
  abilities: {str: 12, dex: 16, con: 14, int: 10, wis: 13, cha: 8}
  force_points: 2
  trained_skills: [endurance, initiative, perception, pilot]
  feats:
    - {key: armor-proficiency-light}
    - {key: armor-proficiency-medium}
    - {key: weapon-proficiency, choice: pistols}
    - {key: weapon-proficiency, choice: rifles}
    - {key: weapon-proficiency, choice: simple}
    - {key: point-blank-shot}
    - {key: precise-shot}
    - {key: weapon-focus, choice: rifles}
    - {key: skill-focus, choice: perception}
    - {key: toughness}
  talents: [{key: armored-defense}, {key: devastating-attack, choice: rifles}]
  armor: armored-flight-suit
  gear: [blaster-carbine, stun-grenade]
dark-jedi:
  name: {en: Dark Jedi, fr: Jedi noir}
  species: human
  class_levels: {jedi: 5}
  abilities: {str: 14, dex: 13, con: 12, int: 8, wis: 12, cha: 16}
  force_points: 3
  dark_side_score: 12
  trained_skills: [initiative, use-the-force]
  feats:
    - {key: force-sensitivity}
    - {key: weapon-proficiency, choice: lightsabers}
    - {key: weapon-proficiency, choice: simple}
    - {key: force-training}
    - {key: force-training}
    - {key: toughness}
    - {key: power-attack}
    - {key: weapon-focus, choice: lightsabers}
  talents: [{key: block}, {key: deflect}, {key: battle-meditation}]
  powers: [dark-rage, force-grip, force-lightning, move-object]
  gear: [lightsaber]
