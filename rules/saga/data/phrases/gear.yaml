saga-ranges-needed:
  en: "A ranged weapon needs its ranges."
  fr: "Il faut des portées à une arme à distance."
saga-armor-hinders:
  en: "not proficient: {penalty:+} to attacks and physical skills"
  fr: "armure non maîtrisée : {penalty:+} aux attaques et aux compétences physiques"
saga-fact-damage:
  en: "{dice} damage"
  fr: "dégâts {dice}"
saga-fact-stuns:
  en: "{dice} stun"
  fr: "étourdissant {dice}"
saga-fact-exotic:
  en: "Exotic weapon"
  fr: "Arme exotique"
saga-fact-burst:
  en: "{squares}-square burst"
  fr: "explosion sur {squares} {squares:case|cases}"
saga-fact-light-armor:
  en: "light"
  fr: "légère"
saga-fact-medium-armor:
  en: "medium"
  fr: "moyenne"
saga-fact-heavy-armor:
  en: "heavy"
  fr: "lourde"
saga-fact-reflex:
  en: "Reflex {bonus:+}"
  fr: "Réflexe {bonus:+}"
saga-fact-fortitude:
  en: "Fortitude {bonus:+}"
  fr: "Vigueur {bonus:+}"
saga-fact-max-dex:
  en: "max Dex {bonus:+}"
  fr: "Dex max. {bonus:+}"
saga-fact-size:
  en: "size: {size}"
  fr: "taille : {size}"
saga-fact-ranges:
  en: "{squares} squares"
  fr: "{squares} cases"
saga-fact-autofire:
  en: "autofire"
  fr: "tir automatique"
saga-fact-double:
  en: "double weapon"
  fr: "arme double"
