unknown-npc:
  en: "There is no stock NPC “{npc}”."
  fr: "Il n’y a pas de PNJ type « {npc} »."
too-many-free-skills:
  en: "Too many skills chosen: {name} takes {most}."
  fr: "Trop de compétences choisies : {name} en prend {most}."
profile-edited:
  en: "The GM rewrote the codes of *{name}*"
  fr: "Le MJ a réécrit les codes de *{name}*"
