natural:
  name: {en: Natural healing, fr: Guérison naturelle}
  page: 98
  # After `rest_days`, a Strength roll: under `same_from` the wound worsens, from `better_from` it heals a level.
  wounds:
    wounded: {rest_days: 3, same_from: 5, better_from: 7}
    wounded-twice: {rest_days: 3, same_from: 5, better_from: 7}
    incapacitated: {rest_days: 14, same_from: 7, better_from: 9}
    mortally-wounded: {rest_days: 35, same_from: 7, better_from: 9}
  active_dice: -1
  double_rest_dice: 1
  # What the Force adds: Accelerate Healing, then Transfer Force.
  accelerated_rolls: 2
  accelerated_bonus: 2
  sustained_days: 42

medpac:
  name: {en: Medpac, fr: Medpac}
  page: 98
  difficulties:
    stunned: very-easy
    wounded: easy
    wounded-twice: easy
    incapacitated: moderate
    mortally-wounded: difficult
  on_oneself_dice: -1
  # A roll missed by more than this bars medpacs for a day.
  lock_margin: 10

first_aid:
  name: {en: First aid without a medpac, fr: Premiers soins sans medpac}
  page: 97
  tasks:
    wake: {name: {en: Wake, fr: Réveiller}, difficulty: easy}
    rouse: {name: {en: Rouse, fr: Ranimer}, difficulty: moderate}
    stabilize: {name: {en: Stabilise, fr: Stabiliser}, difficulty: moderate}

bacta:
  name: {en: Bacta tank, fr: Cuve à bacta}
  page: 99
  with_medicine: very-easy
  without_medicine: heroic
  # The levels lost when an attempt without Medicine fails.
  failure_levels: 2
  times:
    wounded: {dice: 1, unit: hours}
    wounded-twice: {dice: 1, unit: hours}
    incapacitated: {dice: 4, unit: hours}
    mortally-wounded: {dice: 1, unit: days}

falls:
  name: {en: Falls, fr: Chutes}
  page: 112
  # In whole meters and normal gravity. Each band runs up to the next.
  bands:
    - {from_meters: 3, damage: 2D}
    - {from_meters: 7, damage: 3D}
    - {from_meters: 13, damage: 4D}
    - {from_meters: 19, damage: 5D}
    - {from_meters: 31, damage: 7D}
    - {from_meters: 51, damage: 9D}
