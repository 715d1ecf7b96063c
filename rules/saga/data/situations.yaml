# What anyone may claim for an attack: the rule of actions.yaml, and its figure in melee and at range.
flanking: {name: {en: Flanking, fr: De flanc}, rule: flanking, melee: attack}
target-prone: {name: {en: Target prone, fr: Cible à terre}, rule: prone, melee: melee, ranged: ranged}
target-helpless: {name: {en: Target helpless, fr: Cible sans défense}, rule: helpless, melee: melee}
into-melee:
  {name: {en: Firing into melee, fr: Tir en mêlée}, rule: firing-into-melee, ranged: attack, lifted_by: precise-shot}
concealment:
  {name: {en: Concealment, fr: Camouflage}, rule: concealment, melee: attack, ranged: attack, lifted_by: keen-shot}
total-concealment:
  {name: {en: Total concealment, fr: Camouflage total}, rule: concealment, melee: total_attack, ranged: total_attack}
prone: {name: {en: Lying prone, fr: Depuis le sol}, rule: prone, melee: own}
