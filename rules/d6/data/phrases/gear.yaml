ranges-out-of-order:
  en: "Ranges must grow from short to medium to long."
  fr: "Les portées doivent croître de courte à moyenne, puis à longue."
armor-battered:
  en: "{item}: {condition}"
  fr: "{item}, état de l’armure : {condition}"
armor-is-intact:
  en: "{item} needs no mending."
  fr: "{item} n’a pas besoin de réparation."
armor-is-destroyed:
  en: "{item} is beyond repair."
  fr: "{item} est irréparable."
mended:
  en: "*{name}* mends [{item}]"
  fr: "*{name}* répare : [{item}]"
item-not-sold:
  en: "{item} is not sold, so a new hero cannot start with it."
  fr: "{item} ne se vend pas : un nouveau héros ne peut pas en posséder."
lightsaber-not-inherited:
  en: "{item} is not sold: only a Force-sensitive hero trained in it starts with one, and only one."
  fr: "{item} ne se vend pas : seul un héros sensible à la Force et formé à son maniement débute avec, et avec un seul."
credits-overspent:
  en: "The gear costs {spent} credits out of {total}: {gap} too many."
  fr: "L’équipement coûte {spent} crédits sur {total}, soit {gap} de trop."
fact-damage:
  en: "damage {code}"
  fr: "dégâts {code}"
fact-strength-damage:
  en: "damage STR{code}"
  fr: "dégâts VIG{code}"
fact-maximum:
  en: "max {code}"
  fr: "max. {code}"
fact-difficulty:
  en: "{level}"
  fr: "{level}"
fact-ranges:
  en: "{short}/{medium}/{long} m"
  fr: "{short}/{medium}/{long} m"
fact-armor:
  en: "{physical} physical, {energy} energy"
  fr: "{physical} physique, {energy} énergie"
fact-penalty:
  en: "{code} {attributes}"
  fr: "{code} {attributes}"
fact-bonus:
  en: "{code} {skill} {when}"
  fr: "{code} en {skill} {when}"
fact-blast:
  en: "blast {radii} m"
  fr: "déflagration {radii} m"
fact-thrown:
  en: "{code} thrown"
  fr: "{code} au lancer"
fact-fire-rate:
  en: "{count} {count:shot|shots} a round"
  fr: "{count} {count:tir|tirs} par round"
fact-long-range:
  en: "+{amount} difficulty at long range"
  fr: "difficulté +{amount} à longue portée"
fact-backfire:
  en: "missing by {margin} or more hits the wielder"
  fr: "un échec de {margin} ou plus touche son porteur"
