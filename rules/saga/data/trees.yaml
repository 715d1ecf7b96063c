jedi-guardian:
  name: {en: Jedi Guardian, fr: Gardien Jedi}
  heroic_class: jedi
lightsaber-combat:
  name: {en: Lightsaber Combat, fr: Combat au sabre laser}
  heroic_class: jedi
inspiration:
  name: {en: Inspiration, fr: Inspiration}
  heroic_class: noble
misfortune:
  name: {en: Misfortune, fr: Infortune}
  heroic_class: scoundrel
awareness:
  name: {en: Awareness, fr: Vigilance}
  heroic_class: scout
survivor:
  name: {en: Survivor, fr: Survivant}
  heroic_class: scout
armor-specialist:
  name: {en: Armor Specialist, fr: Spécialiste des armures}
  heroic_class: soldier
weapon-specialist:
  name: {en: Weapon Specialist, fr: Spécialiste des armes}
  heroic_class: soldier
