saga-sum:
  en: "{terms:spaced}"
  fr: "{terms:spaced}"
saga-term:
  en: "{value:+} {label}"
  fr: "{value:+} {label}"
saga-base:
  en: "base"
  fr: "base"
saga-base-attack:
  en: "base attack"
  fr: "base d’attaque"
saga-heroic-level:
  en: "heroic level"
  fr: "niveau héroïque"
saga-half-level:
  en: "half level"
  fr: "demi-niveau"
saga-half-heroic-level:
  en: "half heroic level"
  fr: "demi-niveau héroïque"
saga-half-of:
  en: "{name}, halved"
  fr: "{name}, pour moitié"
saga-levels:
  en: "levels"
  fr: "niveaux"
saga-size:
  en: "size"
  fr: "taille"
saga-fortitude:
  en: "Fortitude"
  fr: "Vigueur"
saga-condition:
  en: "condition"
  fr: "condition"
saga-helpless:
  en: "helpless"
  fr: "sans défense"
saga-trained:
  en: "trained"
  fr: "entraîné"
saga-skill-focus:
  en: "Skill Focus"
  fr: "compétence de prédilection"
saga-unfamiliar-armor:
  en: "unfamiliar armour"
  fr: "armure non maîtrisée"
saga-not-proficient:
  en: "not proficient"
  fr: "arme non maîtrisée"
saga-two-hands:
  en: "{name}, two-handed"
  fr: "{name}, à deux mains"
skill-needs-feat:
  en: "{skill} cannot be used without {feat}."
  fr: "Il faut le don {feat} pour se servir de {skill}."
skill-needs-training:
  en: "{skill} cannot be used untrained."
  fr: "Il faut être entraîné en {skill} pour s’en servir."
not-in-catalogue:
  en: "The rules have nothing called “{key}”."
  fr: "Les règles ne connaissent rien du nom de « {key} »."
level-too-high:
  en: "A character has {most} levels at most."
  fr: "Un personnage a {most} niveaux au plus."
