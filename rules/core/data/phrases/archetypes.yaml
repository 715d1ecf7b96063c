unknown-archetype:
  en: "There is no archetype “{archetype}”."
  fr: "L’archétype « {archetype} » n’existe pas."
archetype-does-not-fit:
  en: "“{archetype}” does not fit this table’s settings. Customise it instead. {problems:spaced}"
  fr: "« {archetype} » ne convient pas aux réglages de cette table. Personnalisez-le. {problems:spaced}"
