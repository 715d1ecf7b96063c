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
fact-ammo:
  en: "{count} {count:shot|shots}"
  fr: "{count} {count:tir|tirs}"
someone:
  en: "an opponent"
  fr: "un adversaire"
entry-archived:
  en: "{entry} is no longer offered at this table."
  fr: "{entry} : cette table ne le propose plus."
