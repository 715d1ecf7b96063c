# A price is `points`, plus `points_per_step` for each die (metre of Move, skill of a power) before the raise,
# divided by `divisor` and rounded up. Training lasts `days`, plus the days for each point of the price.
skill:
  name: {en: "Skill, new or known: +1 pip", fr: "Compétence, nouvelle ou connue : +1"}
  page: 34
  points_per_step: 1
  days_per_point: {teacher: 1, alone: 2}
  least_days: 1
  waived_by_use: true

specialization:
  name: {en: "Specialisation, new or known: +1 pip", fr: "Spécialité, nouvelle ou connue : +1"}
  page: 34
  points_per_step: 1
  divisor: 2
  days_per_point: {teacher: 1, alone: 2}
  least_days: 1
  waived_by_use: true

new-advanced-skill:
  name: {en: New advanced skill at 1D, fr: Nouvelle compétence avancée à 1D}
  page: 34
  points: 2
  days_per_point: {teacher: 7, alone: 14}
  least_days: 7

advanced-skill:
  name: {en: "Advanced skill: +1 pip", fr: "Compétence avancée : +1"}
  page: 34
  points_per_step: 2
  days_per_point: {teacher: 7, alone: 14}
  least_days: 7

attribute:
  name: {en: "Attribute: +1 pip", fr: "Attribut : +1"}
  page: 35
  points_per_step: 10
  days_per_point: {teacher: 7, alone: 14}
  least_days: 7

move:
  name: {en: "Move: +1", fr: "Déplacement : +1"}
  page: 35
  points_per_step: 1
  days_per_point: {teacher: 7, alone: 14}
  least_days: 7

force-sensitivity:
  name: {en: Becoming Force-sensitive, fr: Devenir sensible à la Force}
  page: 35
  points: 20

new-force-skill:
  name: {en: New Force skill at 1D, fr: Nouvelle compétence de Force à 1D}
  page: 140
  points: 10
  needs_teacher: true
  days: 7
  least_days: 1

force-skill:
  name: {en: "Force skill: +1 pip", fr: "Compétence de Force : +1"}
  page: 140
  points_per_step: 1
  times_alone: 2
  days_per_point: {teacher: 1, alone: 2}
  least_days: 1

power:
  name: {en: "Force power, for each skill it uses", fr: "Pouvoir de la Force, par compétence utilisée"}
  page: 140
  points_per_step: 5
