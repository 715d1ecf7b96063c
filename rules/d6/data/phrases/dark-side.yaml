turning-impossible:
  en: "No risk of turning yet."
  fr: "Aucun risque de basculer pour l’instant."
turning-certain:
  en: "Turning is certain."
  fr: "Le basculement est certain."
turning-odds:
  en: "Turns on a die below {total}: {count} {count:chance|chances} in 6."
  fr: "Bascule sur un dé inférieur à {total} : {count} {count:chance|chances} sur 6."
dark-side-warning:
  en: "*{name}* feels [the pull of the dark side]"
  fr: "*{name}* sent [l’appel du Côté Obscur]"
gained-dark-side-point:
  en: "*{name}*: [+1 Dark Side Point], {total} in all"
  fr: "*{name}* : [+1 Point du Côté Obscur], {total} au total"
no-dark-side-check:
  en: "No dark side check is pending."
  fr: "Aucun test du Côté Obscur n’est en attente."
dark-side-check-first:
  en: "A dark side check is still pending."
  fr: "Un test du Côté Obscur est encore en attente."
dark-side-die:
  en: "{die} on the die, for {total} Dark Side {total:Point|Points}"
  fr: "{die} au dé, pour {total} PO"
turned:
  en: "*{name}* [turned to the dark side]"
  fr: "*{name}* [bascule du Côté Obscur]"
resisted-dark-side:
  en: "*{name}* [resisted the dark side]"
  fr: "*{name}* [résiste au Côté Obscur]"
turned-cannot-atone:
  en: "A character who has turned must return from the dark side before atoning."
  fr: "Un personnage qui a basculé doit revenir du Côté Obscur avant de se racheter."
atoned:
  en: "*{name}* atoned: [−1 Dark Side Point], {total} left"
  fr: "*{name}* se rachète : [−1 Point du Côté Obscur], il en reste {total}"
