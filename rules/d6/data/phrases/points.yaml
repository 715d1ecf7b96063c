not-enough-character-points:
  en: "Not enough Character Points: {needed} needed, and {name} has {held}."
  fr: "Pas assez de PP : il en faut {needed}, et {name} en a {held}."
not-enough-force-points:
  en: "Not enough Force Points: {needed} needed, and {name} has {held}."
  fr: "Pas assez de Points de Force : il en faut {needed}, et {name} en a {held}."
not-enough-destiny-points:
  en: "Not enough Destiny Points: {needed} needed, and {name} has {held}."
  fr: "Pas assez de Points de Destin : il en faut {needed}, et {name} en a {held}."
not-enough-dark-side-points:
  en: "{name} has no Dark Side Point to lose."
  fr: "{name} n’a aucun Point du Côté Obscur à perdre."
not-enough-credits:
  en: "Not enough credits: {needed} needed, and {name} has {held}."
  fr: "Pas assez de crédits : il en faut {needed}, et {name} en a {held}."
total-too-large:
  en: "A total cannot go above {most}."
  fr: "Un total ne peut pas dépasser {most}."
delta-character-points:
  en: "{amount:+} CP"
  fr: "{amount:+} PP"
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
force-point-cap:
  en: "{most} Force Points at most without Force sensitivity"
  fr: "{most} PF au plus sans sensibilité à la Force"
force-points-full:
  en: "A character who is not Force-sensitive holds {most} Force Points at most."
  fr: "Un personnage non sensible à la Force garde {most} PF au plus."
spent-character-points:
  en: "*{name}* spent [{count} Character {count:Point|Points}]"
  fr: "*{name}* dépense [{count} PP]"
spent-force-point:
  en: "*{name}* spent a [Force Point]"
  fr: "*{name}* dépense un [Point de Force]"
force-point-already-on:
  en: "A Force Point is already in effect."
  fr: "Un Point de Force est déjà actif."
no-force-point-on:
  en: "No Force Point is in effect."
  fr: "Aucun Point de Force n’est actif."
ended-force-point:
  en: "*{name}* let the Force Point end"
  fr: "*{name}* met fin à son Point de Force"
force-point-already-judged:
  en: "This Force Point of {name} is not waiting for a verdict."
  fr: "Ce Point de Force de {name} n’attend pas de verdict."
force-point-judged:
  en: "*{name}*, Force Point spent {verdict}: [{fate}]"
  fr: "*{name}*, Point de Force dépensé {verdict} : [{fate}]"
force-point-lost:
  en: "lost"
  fr: "perdu"
verdict-evil:
  en: "for evil"
  fr: "pour faire le mal"
verdict-ordinary:
  en: "without heroism"
  fr: "sans héroïsme"
verdict-heroic:
  en: "heroically"
  fr: "héroïquement"
verdict-dramatic:
  en: "at the dramatic moment"
  fr: "au moment décisif"
evil-force-point:
  en: "a Force Point spent for evil"
  fr: "un Point de Force dépensé pour faire le mal"
adventure-under-way:
  en: "An adventure is already under way."
  fr: "Une aventure est déjà en cours."
adventure-started:
  en: "[Adventure {number}] begins"
  fr: "L’[aventure {number}] commence"
adventure-ended:
  en: "[Adventure {number}] is over"
  fr: "L’[aventure {number}] est terminée"
turned-earn-no-points:
  en: "the dark side earns no Character Points for an adventure"
  fr: "le Côté Obscur ne gagne pas de PP en fin d’aventure"
settings-changed:
  en: "Settings changed: {changes}"
  fr: "Réglages modifiés : {changes}"
delta-dark-side-points:
  en: "{amount:+} Dark Side {amount:Point|Points}"
  fr: "{amount:+} PO"
time-passed:
  en: "{count} {count:day passes|days pass}: it is [day {day}]"
  fr: "{count} {count:jour passe|jours passent} : nous sommes au [jour {day}]"
