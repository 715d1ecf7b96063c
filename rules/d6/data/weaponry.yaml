unarmed:
  key: unarmed
  name: {en: Unarmed, fr: Mains nues}
  category: melee
  page: 89
  weapon: {skill: brawling, damage: 0D, adds_strength: true, damage_type: physical, difficulty: very-easy}

# `scatter` is how many metres off a grenade lands when it misses.
range_bands:
  point-blank: {name: {en: Point-blank, fr: Bout portant}, difficulty: very-easy, scatter: 1D, page: 88}
  short: {name: {en: Short range, fr: Courte portée}, difficulty: easy, scatter: 1D, page: 88}
  medium: {name: {en: Medium range, fr: Moyenne portée}, difficulty: moderate, scatter: 2D, page: 88}
  long: {name: {en: Long range, fr: Longue portée}, difficulty: difficult, scatter: 3D, page: 88}

# The dice are rolled and added to the difficulty.
called_shots:
  small: {name: {en: 10 to 50 cm, fr: 10 à 50 cm}, dice: 1D, page: 91}
  tiny: {name: {en: 1 to 10 cm, fr: 1 à 10 cm}, dice: 4D, page: 91}
  minute: {name: {en: Under 1 cm, fr: Moins de 1 cm}, dice: 8D, page: 91}

# Under the house rule.
called_shot_damage: 1D

# From best to worst. `after` is the wound that leaves armour so; with no `loss`, it stops nothing.
armor_conditions:
  intact: {name: {en: Intact, fr: Intacte}, loss: 0D}
  dented: {name: {en: Dented, fr: Cabossée}, after: wounded, loss: "+1"}
  damaged: {name: {en: Damaged, fr: Endommagée}, after: incapacitated, loss: 1D}
  useless: {name: {en: Useless, fr: Hors d’usage}, after: mortally-wounded}
  destroyed: {name: {en: Destroyed, fr: Détruite}, after: dead}
