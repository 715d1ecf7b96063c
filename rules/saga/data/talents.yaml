battle-meditation:
  name: {en: Battle Meditation, fr: Méditation de combat}
  description:
    en: "Full-round action and a Force Point: you and allies who stay within 6 squares get +1 to hit for the encounter."
    fr: "Action complexe et un Point de Force : vous et les alliés qui restent à 6 cases gagnez +1 à l’attaque pour la rencontre."
  tree: jedi-guardian

block:
  name: {en: Block, fr: Parade}
  description:
    en: "Reaction, lightsaber lit: Use the Force against a melee attack roll cancels it, at −5 for each earlier Block or Deflect since your last turn began."
    fr: "Réaction, sabre allumé : Utilisation de la Force contre le jet d’une attaque de mêlée l’annule, à −5 par Parade ou Déviation depuis le début de votre dernier tour."
  tree: lightsaber-combat
deflect:
  name: {en: Deflect, fr: Déviation}
  description:
    en: "Reaction, lightsaber lit: Use the Force against a ranged attack roll cancels it, at −5 for each earlier Block or Deflect since your last turn began."
    fr: "Réaction, sabre allumé : Utilisation de la Force contre le jet d’un tir l’annule, à −5 par Parade ou Déviation depuis le début de votre dernier tour."
  tree: lightsaber-combat

bolster-ally:
  name: {en: Bolster Ally, fr: Soutenir un allié}
  description:
    en: "Standard action, once an encounter for each ally: 1 step up, and their level in bonus hit points if at half or less."
    fr: "Action simple, une fois par allié et par rencontre : il remonte d’un cran et, s’il est à la moitié de ses points de vie ou moins, en gagne autant que son niveau en bonus."
  tree: inspiration
inspire-confidence:
  name: {en: Inspire Confidence, fr: Inspirer la confiance}
  description:
    en: "Standard action: allies in sight get a +1 morale bonus to attacks and skills for the encounter."
    fr: "Action simple : les alliés en vue gagnent +1 de moral aux attaques et aux compétences pour la rencontre."
  tree: inspiration
ignite-fervor:
  name: {en: Ignite Fervor, fr: Attiser la ferveur}
  description:
    en: "When you hit, an ally in sight adds their level to the damage of their next attack."
    fr: "Quand vous touchez, un allié en vue ajoute son niveau aux dégâts de sa prochaine attaque."
  tree: inspiration
  needs: {talents: [{key: bolster-ally}, {key: inspire-confidence}]}

skirmisher:
  name: {en: Skirmisher, fr: Tirailleur}
  description:
    en: Move 2 squares or more before attacking for +1 to hit until your next turn.
    fr: "Déplacez-vous d’au moins 2 cases avant d’attaquer : +1 à l’attaque jusqu’à votre prochain tour."
  tree: misfortune
  bonuses: [{target: attack, value: 1, when: moved}]
sneak-attack:
  name: {en: Sneak Attack, fr: Attaque sournoise}
  description:
    en: "+1d6 damage against a target denied its Dexterity, within 6 squares."
    fr: "+1d6 aux dégâts contre une cible privée de sa Dextérité, à 6 cases au plus."
  tree: misfortune
  times: 10
  bonuses: [{target: damage, d6: 1, when: target-denied-dexterity}]

acute-senses:
  name: {en: Acute Senses, fr: Sens aiguisés}
  description:
    en: "Reroll Perception, keeping the second roll."
    fr: "Relancez Perception, en gardant le second jet."
  tree: awareness
keen-shot:
  name: {en: Keen Shot, fr: Tir perçant}
  description:
    en: "No penalty for concealment, unless it is total."
    fr: "Aucun malus de camouflage, sauf s’il est total."
  tree: awareness
  needs: {talents: [{key: acute-senses}]}

evasion:
  name: {en: Evasion, fr: Évasion}
  description:
    en: Area attacks deal you half damage on a hit and none on a miss.
    fr: "Une attaque de zone vous inflige la moitié des dégâts si elle touche, rien sinon."
  tree: survivor
extreme-effort:
  name: {en: Extreme Effort, fr: Effort extrême}
  description:
    en: "Two swift actions: +5 on one check based on Strength this round."
    fr: "Deux actions rapides : +5 à un jet fondé sur la Force physique ce round-ci."
  tree: survivor
  bonuses:
    - {target: skill, value: 5, scope: str, when: extreme-effort}
    - {target: ability-check, value: 5, scope: str, when: extreme-effort}

armored-defense:
  name: {en: Armored Defense, fr: Défense en armure}
  description:
    en: "In armour you are proficient with, Reflex uses the better of heroic level and armour bonus."
    fr: "Dans une armure que vous savez porter, le Réflexe prend le meilleur du niveau héroïque et du bonus d’armure."
  tree: armor-specialist
improved-armored-defense:
  name: {en: Improved Armored Defense, fr: Défense en armure améliorée}
  description:
    en: "Reflex uses heroic level plus half the armour bonus, when that beats the armour bonus."
    fr: "Le Réflexe prend le niveau héroïque plus la moitié du bonus d’armure, si cela dépasse le bonus d’armure."
  tree: armor-specialist
  needs: {talents: [{key: armored-defense}]}

devastating-attack:
  name: {en: Devastating Attack, fr: Attaque dévastatrice}
  description:
    en: "With one weapon group, the target’s damage threshold counts as 5 lower."
    fr: "Avec un groupe d’armes, le seuil de dommage de la cible compte pour 5 de moins."
  tree: weapon-specialist
  choice: weapon-group
  needs: {proficient: true}
penetrating-attack:
  name: {en: Penetrating Attack, fr: Attaque pénétrante}
  description:
    en: "With one weapon group, the target’s damage reduction counts as 5 lower."
    fr: "Avec un groupe d’armes, la réduction des dégâts de la cible compte pour 5 de moins."
  tree: weapon-specialist
  choice: weapon-group
  needs: {feats: [{key: weapon-focus, choice: chosen}]}
weapon-specialization:
  name: {en: Weapon Specialization, fr: Spécialisation martiale}
  description:
    en: "+2 damage with one weapon group."
    fr: "+2 aux dégâts avec un groupe d’armes."
  tree: weapon-specialist
  choice: weapon-group
  needs: {feats: [{key: weapon-focus, choice: chosen}]}
  bonuses: [{target: damage, value: 2, scope: chosen}]
