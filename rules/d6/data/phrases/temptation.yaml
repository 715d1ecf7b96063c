term-lure:
  en: "dark side"
  fr: "Côté Obscur"
lure-refused-note:
  en: "One level harder, for refusing the dark side’s help"
  fr: "Un niveau de plus, pour avoir refusé l’aide du Côté Obscur"
