saga-needs-destiny:
  en: "Needs a destiny."
  fr: "Il faut une destinée."
saga-needs-destiny-point:
  en: "Needs a Destiny Point."
  fr: "Il faut un Point de Destin."
saga-needs-unleashed:
  en: "Needs the Unleashed feat."
  fr: "Il faut le don Déchaînement de puissance."
saga-unleash-needs-sensitivity:
  en: "Needs the Force Sensitivity feat."
  fr: "Il faut le don Sensibilité à la Force."
