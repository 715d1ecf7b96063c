unknown-circumstance:
  en: "Neither this character’s species nor their gear gives this bonus: {keys}."
  fr: "Ni la race ni l’équipement de ce personnage ne donne ce bonus : {keys}."
bonus-reach:
  en: "{amount} {names}"
  fr: "{amount} {names}"
unknown-species-state:
  en: "This character’s species has no state called “{ability}”."
  fr: "La race de ce personnage n’a pas d’état nommé « {ability} »."
state-already-on:
  en: "{state}: already in effect."
  fr: "{state} : déjà en cours."
state-not-on:
  en: "{state}: not in effect."
  fr: "{state} : pas en cours."
state-begun:
  en: "*{name}*: [{state}]"
  fr: "*{name}* : [{state}]"
state-ended:
  en: "*{name}*: {state} is over"
  fr: "*{name}* : {state}, c’est terminé"
must-calm-down:
  en: "{state} ends with a roll to calm down, or when the GM says so."
  fr: "{state} : il faut un jet pour se calmer, ou l’accord du MJ."
not-raging:
  en: "This character is not in a rage."
  fr: "Ce personnage n’est pas en rage."
tried-to-calm-down:
  en: "*{name}* tried to calm down with {label}: {score}. {outcome}"
  fr: "*{name}* tente de se calmer ({label}) : {score}. {outcome}"
calmed-down:
  en: "Calm again"
  fr: "Le calme revient"
still-raging:
  en: "The rage goes on"
  fr: "La rage continue"
no-retry:
  en: "This roll cannot be made again: only a species’ own talent gives a second try, once, after a failure."
  fr: "Ce jet ne peut pas être refait : seul un talent de race donne un second essai, une fois, après un échec."
retried:
  en: "*{name}* tried {label} again ({ability}): {score}"
  fr: "*{name}* retente {label} ({ability}) : {score}"
card-species-state:
  en: "{state}"
  fr: "{state}"
