corrected:
  en: "The GM corrected *{name}*: {changes}"
  fr: "Le MJ corrige *{name}* : {changes}"
correction:
  en: "{figure} {before} → {after}"
  fr: "{figure} {before} → {after}"
correction-needs-code:
  en: "Give the new dice code."
  fr: "Indiquez le nouveau code dé."
correction-changes-nothing:
  en: "The sheet already says so."
  fr: "C’est déjà ce qu’indique la fiche."
specialization-needs-skill:
  en: "Name the skill of this specialisation."
  fr: "Indiquez la compétence de cette spécialité."
too-many-specializations:
  en: "A character has {most} specialisations at most."
  fr: "Un personnage a au plus {most} spécialités."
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
figure-move:
  en: "Move"
  fr: "Déplacement"
figure-force-sensitive:
  en: "Force-sensitive"
  fr: "Sensible à la Force"
figure-turned:
  en: "Turned to the dark side"
  fr: "Passé du Côté Obscur"
figure-character-points:
  en: "Character Points"
  fr: "Points de Personnage"
figure-force-points:
  en: "Force Points"
  fr: "Points de Force"
figure-dark-side-points:
  en: "Dark Side Points"
  fr: "Points du Côté Obscur"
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
