homebrew-powers:
  en: "power"
  fr: "pouvoir"
homebrew-added:
  en: "Added to the homebrew: *{entry}* ({kind})"
  fr: "Nouvelle création maison : *{entry}* ({kind})"
homebrew-edited:
  en: "Homebrew edited: *{entry}* ({kind})"
  fr: "Création maison modifiée : *{entry}* ({kind})"
homebrew-archived:
  en: "Homebrew archived: *{entry}* ({kind})"
  fr: "Création maison archivée : *{entry}* ({kind})"
homebrew-restored:
  en: "Homebrew on offer again: *{entry}* ({kind})"
  fr: "Création maison de nouveau proposée : *{entry}* ({kind})"
homebrew-brought:
  en: "*{name}* brings homebrew, which is kept in the archive: {entries}"
  fr: "*{name}* apporte des créations maison, gardées en archive : {entries}"
homebrew-in-use:
  en: "{name} uses this entry. Archive it instead: the sheet will keep it."
  fr: "{name} utilise cette création. Archivez-la plutôt : sa fiche la gardera."
unknown-homebrew:
  en: "This table has no such homebrew entry. Built-in entries cannot be changed."
  fr: "Cette table n’a pas cette création maison. Les entrées du jeu ne se modifient pas."
too-much-homebrew:
  en: "A table holds {most} homebrew entries of each kind at most."
  fr: "Une table compte au plus {most} créations maison de chaque sorte."
homebrew-name-needed:
  en: "Give it a name, in one language at least."
  fr: "Donnez-lui un nom, dans une langue au moins."
homebrew-name-taken:
  en: "This name is taken by “{other}”, in English or in French."
  fr: "Ce nom est déjà celui de « {other} », en français ou en anglais."
homebrew-names-unknown:
  en: "{entry} relies on something that this table does not have: {key}."
  fr: "{entry} dépend d’une entrée que cette table n’a pas : {key}."
homebrew-needs-archived:
  en: "{entry} relies on {needed}, and cannot be on offer while that is archived."
  fr: "{entry} dépend de {needed} : impossible de proposer l’un si l’autre est en archive."
homebrew-circular:
  en: "{entry} would be its own prerequisite, so nobody could learn it."
  fr: "{entry} serait son propre prérequis : personne ne pourrait l’apprendre."
