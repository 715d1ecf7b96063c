unknown-character:
  en: "There is no such character at this table."
  fr: "Ce personnage n’est pas à cette table."
