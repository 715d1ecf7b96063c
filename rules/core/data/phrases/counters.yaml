not-enough-force-points:
  en: "Not enough Force Points: {needed} needed, and {name} has {held}."
  fr: "Pas assez de Points de Force : il en faut {needed}, et {name} en a {held}."
not-enough-destiny-points:
  en: "Not enough Destiny Points: {needed} needed, and {name} has {held}."
  fr: "Pas assez de Points de Destin : il en faut {needed}, et {name} en a {held}."
not-enough-credits:
  en: "Not enough credits: {needed} needed, and {name} has {held}."
  fr: "Pas assez de crédits : il en faut {needed}, et {name} en a {held}."
total-too-large:
  en: "A total cannot go above {most}."
  fr: "Un total ne peut pas dépasser {most}."
delta-force-points:
  en: "{amount:+} Force {amount:Point|Points}"
  fr: "{amount:+} PF"
delta-destiny-points:
  en: "{amount:+} Destiny {amount:Point|Points}"
  fr: "{amount:+} {amount:Point|Points} de Destin"
delta-credits:
  en: "{amount:+} {amount:credit|credits}"
  fr: "{amount:+} {amount:crédit|crédits}"
awarded:
  en: "*{name}*: [{amounts}]"
  fr: "*{name}* : [{amounts}]"
award-is-empty:
  en: "Give at least one amount."
  fr: "Indiquez au moins un montant."
destiny-is-off:
  en: "Destiny Points are turned off at this table."
  fr: "Les Points de Destin sont désactivés à cette table."
adventure-under-way:
  en: "An adventure is already under way."
  fr: "Une aventure est déjà en cours."
adventure-started:
  en: "[Adventure {number}] begins"
  fr: "L’[aventure {number}] commence"
adventure-ended:
  en: "[Adventure {number}] is over"
  fr: "L’[aventure {number}] est terminée"
settings-changed:
  en: "Settings changed: {changes}"
  fr: "Réglages modifiés : {changes}"
time-passed:
  en: "{count} {count:day passes|days pass}: it is [day {day}]"
  fr: "{count} {count:jour passe|jours passent} : nous sommes au [jour {day}]"
