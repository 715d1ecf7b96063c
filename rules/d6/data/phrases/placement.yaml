nothing-to-place:
  en: "Only a hero built from a starting budget has dice left to place."
  fr: "Seul un héros créé avec un capital de départ a des dés à placer."
not-enough-skill-dice:
  en: "Not enough starting skill dice: {left} left."
  fr: "Pas assez de dés de compétence de départ : il reste {left}."
place-at-least-a-pip:
  en: "Place at least +1."
  fr: "Placez au moins +1."
force-skill-not-opened:
  en: "Skill dice cannot open {skill}: that takes an attribute die, at creation."
  fr: "Les dés de compétence n’ouvrent pas {skill} : il faut un dé d’attribut, à la création."
force-skill-above-cap:
  en: "A new hero places {cap} of skill dice at most in {skill}."
  fr: "Un nouveau héros place au plus {cap} de dés de compétence en {skill}."
starting-power-known:
  en: "{power} is already known."
  fr: "Le pouvoir {power} est déjà connu."
no-starting-power-left:
  en: "No starting power is left to choose."
  fr: "Il ne reste aucun pouvoir de départ à choisir."
placed-skill-dice:
  en: "*{name}* placed a starting {dice} in {skill}, now [{code}]"
  fr: "*{name}* place {dice} de départ en {skill}, qui passe à [{code}]"
placed-specialization:
  en: "*{name}* took the starting specialisation {specialization} ({skill}) at [{code}]"
  fr: "*{name}* prend la spécialité de départ {specialization} ({skill}) à [{code}]"
placed-power:
  en: "*{name}* chose the starting power [{power}]"
  fr: "*{name}* choisit le pouvoir de départ [{power}]"
