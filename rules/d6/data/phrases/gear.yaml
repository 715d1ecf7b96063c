unknown-item:
  en: "There is no item called “{item}”."
  fr: "Aucun objet ne s’appelle « {item} »."
item-not-held:
  en: "That item is not on the sheet, or no longer."
  fr: "Cet objet n’est pas, ou plus, sur la fiche."
not-that-many:
  en: "There {count:is|are} only {count}."
  fr: "Il n’y en a que {count}."
too-many-items:
  en: "{name} already carries {most} different items, which is the limit."
  fr: "{name} porte déjà {most} objets différents, ce qui est la limite."
ranges-out-of-order:
  en: "Ranges must grow from short to medium to long."
  fr: "Les portées doivent croître de courte à moyenne, puis à longue."
several-items:
  en: "{item} ×{count}"
  fr: "{item} ×{count}"
sum-of-credits:
  en: "{count} {count:credit|credits}"
  fr: "{count} {count:crédit|crédits}"
got-item:
  en: "*{name}* gets [{item}]"
  fr: "*{name}* obtient : [{item}]"
bought-item:
  en: "*{name}* buys [{item}]"
  fr: "*{name}* achète : [{item}]"
sold-item:
  en: "*{name}* sells [{item}]"
  fr: "*{name}* vend : [{item}]"
dropped-item:
  en: "*{name}* parts with {item}"
  fr: "*{name}* se sépare de : {item}"
edited-item:
  en: "*{name}* updates {item}"
  fr: "*{name}* modifie : {item}"
gave:
  en: "*{name}* gives [{gift}] to {other}"
  fr: "*{name}* donne à {other} : [{gift}]"
gift-to-oneself:
  en: "Choose someone else to give it to."
  fr: "Choisissez quelqu’un d’autre à qui le donner."
needs-a-price:
  en: "{item} has no list price: state one."
  fr: "{item} n’a pas de prix au catalogue : indiquez-en un."
over-capacity:
  en: "{item} holds {count} {count:shot|shots} at most."
  fr: "{item} contient {count} {count:tir|tirs} au plus."
nothing-to-reload:
  en: "{item} needs no reloading."
  fr: "{item} : il n’y a rien à recharger."
no-reload-left:
  en: "Nothing to reload with. You need: {supply}."
  fr: "Rien pour recharger. Il vous faut : {supply}."
supply-left:
  en: "{item}: {count} left"
  fr: "{item} : il en reste {count}"
reloaded:
  en: "*{name}* reloads {item}"
  fr: "*{name}* recharge : {item}"
not-armor:
  en: "{item} is not armour."
  fr: "{item} n’est pas une armure."
put-on:
  en: "*{name}* puts on {item}"
  fr: "*{name}* enfile : {item}"
took-off:
  en: "*{name}* takes off {item}"
  fr: "*{name}* retire : {item}"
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
spent-credits:
  en: "*{name}* spends [{credits}]"
  fr: "*{name}* dépense [{credits}]"
put-in-purse:
  en: "*{name}* puts [{credits}] in the party purse"
  fr: "*{name}* verse [{credits}] à la caisse commune"
took-from-purse:
  en: "*{name}* takes [{credits}] from the party purse"
  fr: "*{name}* prend [{credits}] dans la caisse commune"
purse-adjusted:
  en: "Party purse: [{change}]"
  fr: "Caisse commune : [{change}]"
purse-holds:
  en: "it now holds {count}"
  fr: "nouveau solde : {count}"
purse-too-light:
  en: "The party purse holds {held} {held:credit|credits}, not {needed}."
  fr: "La caisse commune contient {held} {held:crédit|crédits}, et non {needed}."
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
  fr: "dommages {code}"
fact-strength-damage:
  en: "damage STR{code}"
  fr: "dommages VIG{code}"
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
fact-ammo:
  en: "{count} {count:shot|shots}"
  fr: "{count} {count:tir|tirs}"
fact-fire-rate:
  en: "{count} {count:shot|shots} a round"
  fr: "{count} {count:tir|tirs} par round"
fact-long-range:
  en: "+{amount} difficulty at long range"
  fr: "difficulté +{amount} à longue portée"
fact-backfire:
  en: "missing by {margin} or more hits the wielder"
  fr: "un échec de {margin} ou plus touche son porteur"
