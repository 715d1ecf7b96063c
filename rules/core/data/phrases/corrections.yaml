corrected:
  en: "The GM corrected *{name}*: {changes}"
  fr: "Le MJ corrige *{name}* : {changes}"
correction:
  en: "{figure} {before} → {after}"
  fr: "{figure} {before} → {after}"
correction-changes-nothing:
  en: "The sheet already says so."
  fr: "C’est déjà ce qu’indique la fiche."
gm-reason-needed:
  en: "Give a reason: it stays in the hero’s history."
  fr: "Indiquez un motif : il restera dans l’historique du héros."
figure-yes:
  en: "yes"
  fr: "oui"
figure-no:
  en: "no"
  fr: "non"
figure-species:
  en: "Species"
  fr: "Race"
figure-force-points:
  en: "Force Points"
  fr: "Points de Force"
figure-destiny-points:
  en: "Destiny Points"
  fr: "Points de Destin"
figure-credits:
  en: "Credits"
  fr: "Crédits"
nothing-to-waive:
  en: "There is no difference to accept."
  fr: "Il n’y a aucun écart à accepter."
waived:
  en: "The GM accepted {count} {count:difference|differences} in the creation of *{name}*"
  fr: "Le MJ accepte {count} {count:écart|écarts} dans la création de *{name}*"
