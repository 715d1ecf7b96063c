entry-archived:
  en: "{entry} is no longer offered at this table."
  fr: "{entry} : cette table ne le propose plus."
homebrew-species:
  en: "species"
  fr: "race"
homebrew-skills:
  en: "skill"
  fr: "compétence"
homebrew-powers:
  en: "power"
  fr: "pouvoir"
homebrew-items:
  en: "item"
  fr: "objet"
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
homebrew-advanced-is-fixed:
  en: "A skill stays ordinary or advanced for good. Archive it and start a new one from it."
  fr: "Une compétence reste ordinaire ou avancée pour de bon. Archivez-la et créez-en une autre à partir d’elle."
homebrew-limits-missing:
  en: "{attribute} needs a minimum and a maximum."
  fr: "{attribute} : il faut un minimum et un maximum."
homebrew-min-over-max:
  en: "{attribute}: the minimum, {min}, is above the maximum, {max}."
  fr: "{attribute} : le minimum, {min}, dépasse le maximum, {max}."
homebrew-min-below-one-die:
  en: "{attribute}: the minimum is 1D or more."
  fr: "{attribute} : le minimum est d’au moins 1D."
homebrew-move-over-max:
  en: "The starting Move, {move}, is above the maximum, {max}."
  fr: "Le déplacement de départ, {move}, dépasse le maximum, {max}."
homebrew-budget-too-small:
  en: "A hero would have {total} of attributes, but the minimums add up to {limit}."
  fr: "Un héros aurait {total} d’attributs, mais les minimums totalisent {limit}."
homebrew-budget-too-large:
  en: "A hero would have {total} of attributes, but the maximums hold only {limit}."
  fr: "Un héros aurait {total} d’attributs, mais les maximums n’en acceptent que {limit}."
homebrew-weapon-missing:
  en: "A weapon needs a skill and a damage code."
  fr: "Il faut à une arme une compétence et un code de dommages."
homebrew-armor-missing:
  en: "Armour needs its protection."
  fr: "Indiquez la protection de cette armure."
homebrew-ranges-missing:
  en: "A ranged weapon needs its three ranges."
  fr: "Il faut à une arme à distance ses trois portées."
homebrew-difficulty-missing:
  en: "A melee weapon needs a difficulty."
  fr: "Il faut à une arme blanche une difficulté."
move-over-species-maximum:
  en: "Move {move} is above the {species} maximum of {limit}."
  fr: "Déplacement {move} : le maximum d’un {species} est {limit}."
wild-one-gm:
  en: "the GM decides"
  fr: "le MJ décide"
text-wound-margin:
  en: "{wound} from a damage margin of {margin}."
  fr: "{wound} à partir d’une marge de dommages de {margin}."
text-unconscious:
  en: "Incapacitated: unconscious for {count}d{sides} minutes."
  fr: "Neutralisé : inconscient pendant {count}d{sides} minutes."
text-max-move:
  en: "{species}: Move up to {move}."
  fr: "{species} : déplacement jusqu’à {move}."
text-skills:
  en: "Skills on offer: {skills}."
  fr: "Compétences proposées : {skills}."
