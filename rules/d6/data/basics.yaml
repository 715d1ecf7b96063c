attributes:
  dexterity: {name: {en: Dexterity, fr: Dextérité}, short: {en: DEX, fr: DEX}, page: 38}
  knowledge: {name: {en: Knowledge, fr: Savoir}, short: {en: KNO, fr: SAV}, page: 40}
  mechanical: {name: {en: Mechanical, fr: Mécanique}, short: {en: MEC, fr: MEC}, page: 47}
  perception: {name: {en: Perception, fr: Perception}, short: {en: PER, fr: PER}, page: 53}
  strength: {name: {en: Strength, fr: Vigueur}, short: {en: STR, fr: VIG}, page: 58}
  technical: {name: {en: Technical, fr: Technique}, short: {en: TEC, fr: TEC}, page: 59}

force_skills:
  control: {name: {en: Control, fr: Contrôle}, short: {en: C, fr: C}, page: 136}
  sense: {name: {en: Sense, fr: Sens}, short: {en: S, fr: S}, page: 136}
  alter: {name: {en: Alter, fr: Altération}, short: {en: A, fr: A}, page: 136}

# `number` is what a level means when the GM names no number: the top of its band.
difficulties:
  very-easy: {name: {en: Very Easy, fr: Très facile}, number: 5}
  easy: {name: {en: Easy, fr: Facile}, number: 10}
  moderate: {name: {en: Moderate, fr: Moyenne}, number: 15}
  difficult: {name: {en: Difficult, fr: Difficile}, number: 20}
  very-difficult: {name: {en: Very Difficult, fr: Très difficile}, number: 30}
  heroic: {name: {en: Heroic, fr: Héroïque}, number: 31}

# `from_margin` is the lowest damage margin that gives the wound; `penalty` is in dice.
wounds:
  unhurt: {name: {en: Unhurt, fr: Indemne}}
  stunned: {name: {en: Stunned, fr: Sonné}, from_margin: 0}
  wounded: {name: {en: Wounded, fr: Blessé}, from_margin: 4, penalty: 1}
  wounded-twice: {name: {en: Wounded twice, fr: Doublement blessé}, penalty: 2}
  incapacitated: {name: {en: Incapacitated, fr: Neutralisé}, from_margin: 9}
  mortally-wounded: {name: {en: Mortally wounded, fr: Mortellement blessé}, from_margin: 14}
  dead: {name: {en: Dead, fr: Tué}, from_margin: 16}

incapacitated_minutes: {count: 1, sides: 10}
