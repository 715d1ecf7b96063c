score:
  en: "{total}"
  fr: "{total}"
score-success:
  en: "success, {total} against {target}"
  fr: "réussi, {total} contre {target}"
score-failure:
  en: "failure, {total} against {target}"
  fr: "raté, {total} contre {target}"
rolled:
  en: "*{name}* rolled {label}: [{score}]"
  fr: "*{name}* lance {label} : [{score}]"
roll-is-past:
  en: "Play has moved on since that roll: it can no longer change."
  fr: "Le jeu a avancé depuis ce jet : il ne peut plus changer."
term-modifier:
  en: "modifier"
  fr: "modificateur"
unknown-skill:
  en: "There is no skill “{skill}”."
  fr: "La compétence « {skill} » n’existe pas."
