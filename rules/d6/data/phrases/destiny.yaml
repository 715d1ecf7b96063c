term-destiny-point:
  en: "Destiny Point"
  fr: "Point de Destin"
critical-waits:
  en: "Critical hit: the next damage roll is doubled"
  fr: "Coup critique : le prochain jet de dégâts est doublé"
enhancement-waits:
  en: "Destiny: the next power’s dice are doubled"
  fr: "Destin : les dés du prochain pouvoir sont doublés"
