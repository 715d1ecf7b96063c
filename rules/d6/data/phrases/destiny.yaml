term-destiny-point:
  en: "Destiny Point"
  fr: "Point de Destin"
