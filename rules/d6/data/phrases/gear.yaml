unknown-item:
  en: "There is no item called “{item}”."
  fr: "Aucun objet ne s’appelle « {item} »."
item-not-held:
  en: "That item is not on the sheet, or no longer."
  fr: "Cet objet n’est pas, ou plus, sur la fiche."
not-that-many:
  en: "There {count:is|are} only {count}."
  fr: "Il n’y en a que {count}."
too-many-items:
  en: "{name} already carries {most} different items, which is the limit."
  fr: "{name} porte déjà {most} objets différents, ce qui est la limite."
ranges-out-of-order:
  en: "Ranges must grow from short to medium to long."
  fr: "Les portées doivent croître de courte à moyenne, puis à longue."
