# What anyone may claim for an attack, with its modifier in melee and at range.
flanking: {name: {en: Flanking, fr: De flanc}, melee: 2}
target-prone: {name: {en: Target prone, fr: Cible à terre}, melee: 5, ranged: -5}
target-helpless: {name: {en: Target helpless, fr: Cible sans défense}, melee: 5}
into-melee: {name: {en: Firing into melee, fr: Tir dans une mêlée}, ranged: -5, lifted_by: precise-shot}
concealment: {name: {en: Concealment, fr: Camouflage}, melee: -2, ranged: -2, lifted_by: keen-shot}
total-concealment: {name: {en: Total concealment, fr: Camouflage total}, melee: -5, ranged: -5}
prone: {name: {en: Lying prone, fr: Depuis le sol}, melee: -5}
