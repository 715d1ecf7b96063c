destiny-set:
  en: "*{name}* has [a destiny]"
  fr: "*{name}* a [une destinée]"
destiny-given-up:
  en: "*{name}* no longer has a destiny"
  fr: "*{name}* n’a plus de destinée"
destiny-unchanged:
  en: "That is this hero’s destiny already."
  fr: "C’est déjà la destinée de ce héros."
destiny-needs-text:
  en: "Say what the destiny is."
  fr: "Dites quelle est cette destinée."
spent-destiny:
  en: "*{name}* spent a Destiny Point: [{use}]"
  fr: "*{name}* dépense un Point de Destin : [{use}]"
destiny-note:
  en: "{note}"
  fr: "{note}"
secret-needs-text:
  en: "Say what the Force secret is, for the GM to narrate."
  fr: "Décrivez le secret de la Force, pour que le MJ le raconte."
no-power-to-enhance:
  en: "This character knows no Force power."
  fr: "Ce personnage ne connaît aucun pouvoir de la Force."
destiny-already-waits:
  en: "A point spent on this still waits for its roll."
  fr: "Un point dépensé ainsi attend encore son jet."
