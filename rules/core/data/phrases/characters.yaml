character-archived:
  en: "*{name}* goes to the archive"
  fr: "*{name}* rejoint les archives"
character-restored:
  en: "*{name}* is back in play"
  fr: "*{name}* revient en jeu"
character-deleted:
  en: "The sheet of *{name}* was deleted"
  fr: "La fiche de *{name}* a été supprimée"
