saga-is-dead:
  en: "{name} is dead."
  fr: "{name} n’est plus en vie."
saga-is-unconscious:
  en: "{name} is unconscious and cannot act."
  fr: "{name} est sans connaissance et ne peut pas agir."
saga-dead:
  en: "dead"
  fr: "mort"
saga-unconscious:
  en: "unconscious"
  fr: "sans connaissance"
saga-unhindered:
  en: "normal condition"
  fr: "condition normale"
saga-step:
  en: "condition {penalty:+}"
  fr: "condition {penalty:+}"
saga-step-slowed:
  en: "condition {penalty:+}, half speed"
  fr: "condition {penalty:+}, vitesse réduite de moitié"
saga-state:
  en: "{left}/{most} HP, {condition}"
  fr: "{left}/{most} PV, {condition}"
saga-hit-points-left:
  en: "{left}/{most} HP"
  fr: "{left}/{most} PV"
saga-absorbed:
  en: "damage reduction stops {amount}"
  fr: "la réduction de dégâts en arrête {amount}"
saga-threshold-reached:
  en: "threshold of {threshold} reached"
  fr: "seuil de dommage ({threshold}) atteint"
saga-took-damage:
  en: "*{name}* takes {damage} damage: [{state}]"
  fr: "*{name}* subit {damage} {damage:dégât|dégâts} : [{state}]"
saga-took-stun:
  en: "*{name}* takes {damage} stun damage: [{state}]"
  fr: "*{name}* subit {damage} {damage:dégât étourdissant|dégâts étourdissants} : [{state}]"
saga-healed:
  en: "*{name}* regains {amount} HP: [{state}]"
  fr: "*{name}* regagne {amount} PV : [{state}]"
saga-moved-down:
  en: "*{name}* moves {steps} {steps:step|steps} down the track: [{state}]"
  fr: "*{name}* perd {steps} {steps:cran|crans} de condition : [{state}]"
saga-moved-up:
  en: "*{name}* moves {steps} {steps:step|steps} up the track: [{state}]"
  fr: "*{name}* regagne {steps} {steps:cran|crans} de condition : [{state}]"
saga-afflicted:
  en: "*{name}* has a persistent condition ({cause}): [{state}]"
  fr: "*{name}* subit une condition persistante ({cause}) : [{state}]"
saga-relieved:
  en: "*{name}* is rid of a persistent condition ({cause}): [{state}]"
  fr: "*{name}* se remet d’une condition persistante ({cause}) : [{state}]"
saga-force-point-again:
  en: "*{name}* had already spent a Force Point this round: the limit is one"
  fr: "*{name}* avait déjà dépensé un Point de Force ce round : la limite est d’un seul"
saga-darkened:
  en: "*{name}*: [Dark Side Score {score}] against Wisdom {wisdom}"
  fr: "*{name}* : [score du Côté Obscur {score}] pour {wisdom} en Sagesse"
saga-fell-to-the-dark-side:
  en: "*{name}* [falls to the dark side]: a score of {score} against Wisdom {wisdom}"
  fr: "*{name}* [bascule du Côté Obscur] : score de {score} pour {wisdom} en Sagesse"
saga-effect-ended:
  en: "*{name}*: {effect} ends"
  fr: "*{name}* : {effect} prend fin"
