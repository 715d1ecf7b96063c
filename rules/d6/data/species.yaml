human:
  name: {en: Human, fr: Humain}
  description:
    en: "Found on every inhabited world, and fit for any trade."
    fr: "Présents sur tous les mondes habités, et doués pour tous les métiers."
  page: 212
  height: {en: "1.5–2 m", fr: "1,5–2 m"}
  dice: 12D
  attributes:
    dexterity: {min: 2D, max: 4D}
    knowledge: {min: 2D, max: 4D}
    mechanical: {min: 2D, max: 4D}
    perception: {min: 2D, max: 4D}
    strength: {min: 2D, max: 4D}
    technical: {min: 2D, max: 4D}
  move: 10
  max_move: 12

ewok:
  name: {en: Ewok, fr: Ewok}
  description:
    en: "Small forest hunters of Endor: stealthy, sharp-nosed and new to machines."
    fr: "Petits chasseurs des forêts d’Endor, discrets, au flair sûr, étrangers aux machines."
  page: 213
  height: {en: "1 m", fr: "1 m"}
  dice: 12D
  attributes:
    dexterity: {min: 1D+2, max: 4D+2}
    knowledge: {min: 1D, max: 3D}
    mechanical: {min: 1D+2, max: 3D+2}
    perception: {min: 2D, max: 4D+2}
    strength: {min: 1D, max: 3D}
    technical: {min: 1D, max: 2D+2}
  move: 7
  max_move: 9
  special_skills: [glider, primitive-construction]
  doubled_skills: [hide, search, sneak]
  banned_families: [piloting, repair]

gamorrean:
  name: {en: Gamorrean, fr: Gamorréen}
  description:
    en: "Tusked, tireless brawlers who trust an axe more than a blaster."
    fr: "Des bagarreurs infatigables, qui se fient plus à la hache qu’au blaster."
  page: 213
  height: {en: "1.3–1.6 m", fr: "1,3–1,6 m"}
  dice: 11D
  attributes:
    dexterity: {min: 2D, max: 4D}
    knowledge: {min: 1D, max: 2D}
    mechanical: {min: 1D, max: 1D+2}
    perception: {min: 1D, max: 3D}
    strength: {min: 3D, max: 5D}
    technical: {min: 1D, max: 1D+2}
  move: 7
  max_move: 10
  doubled_skills: [brawling, melee-combat, thrown-weapons]

ithorian:
  name: {en: Ithorian, fr: Ithorien}
  description:
    en: "Gentle, learned gardeners who travel in herd ships."
    fr: "Des jardiniers doux et savants, qui voyagent en vaisseaux-troupeaux."
  page: 214
  height: {en: "2.3 m", fr: "2,3 m"}
  dice: 12D
  attributes:
    dexterity: {min: 1D, max: 3D}
    knowledge: {min: 2D+2, max: 5D}
    mechanical: {min: 1D, max: 2D}
    perception: {min: 1D+1, max: 4D}
    strength: {min: 1D, max: 3D}
    technical: {min: 1D, max: 2D+1}
  move: 10
  max_move: 12
  special_skills: [agriculture, ecology]

mon-calamari:
  name: {en: Mon Calamari, fr: Mon Calamari}
  description:
    en: "Amphibious shipwrights, at their best in damp air."
    fr: "Des constructeurs de vaisseaux amphibies, à leur aise dans l’air humide."
  page: 214
  height: {en: "1.3–1.8 m", fr: "1,3–1,8 m"}
  dice: 12D
  attributes:
    dexterity: {min: 1D, max: 3D+1}
    knowledge: {min: 1D, max: 4D}
    mechanical: {min: 1D+1, max: 3D+1}
    perception: {min: 1D, max: 3D}
    strength: {min: 1D, max: 3D}
    technical: {min: 1D+1, max: 4D}
  move: 9
  max_move: 12

rodian:
  name: {en: Rodian, fr: Rodien}
  description:
    en: "Quick-handed hunters whose reputation arrives first."
    fr: "Des chasseurs à la main leste, que leur réputation précède."
  page: 215
  height: {en: "1.6 m", fr: "1,6 m"}
  dice: 12D
  attributes:
    dexterity: {min: 1D+2, max: 4D+2}
    knowledge: {min: 1D, max: 3D}
    mechanical: {min: 1D, max: 2D+2}
    perception: {min: 1D, max: 3D+2}
    strength: {min: 1D, max: 4D+1}
    technical: {min: 1D, max: 2D+1}
  move: 10
  max_move: 12

sullustan:
  name: {en: Sullustan, fr: Sullustain}
  description:
    en: "Cave-born navigators with keen ears, who never forget a path."
    fr: "Des navigateurs nés dans les cavernes, à l’ouïe fine, qui n’oublient jamais un chemin."
  page: 215
  height: {en: "1–1.8 m", fr: "1–1,8 m"}
  dice: 12D
  attributes:
    dexterity: {min: 1D, max: 3D}
    knowledge: {min: 1D, max: 2D+2}
    mechanical: {min: 2D, max: 4D+1}
    perception: {min: 1D, max: 3D+1}
    strength: {min: 1D, max: 2D+2}
    technical: {min: 1D, max: 3D+2}
  move: 10
  max_move: 12

twilek:
  name: {en: Twi’lek, fr: Twi’lek}
  description:
    en: "Subtle negotiators who can talk in silence with their head-tails."
    fr: "De fins négociateurs, capables de converser en silence avec leurs queues de tête."
  page: 216
  height: {en: "1.6–2.4 m", fr: "1,6–2,4 m"}
  dice: 11D
  attributes:
    dexterity: {min: 1D, max: 3D}
    knowledge: {min: 1D, max: 4D}
    mechanical: {min: 1D, max: 2D+1}
    perception: {min: 2D, max: 4D+2}
    strength: {min: 1D, max: 3D}
    technical: {min: 1D, max: 3D}
  move: 10
  max_move: 12

wookiee:
  name: {en: Wookiee, fr: Wookiee}
  description:
    en: "Towering, loyal and terrible in anger."
    fr: "Immenses, loyaux, et terribles dans la colère."
  page: 216
  height: {en: "2–2.3 m", fr: "2–2,3 m"}
  dice: 12D
  attributes:
    dexterity: {min: 1D, max: 3D+2}
    knowledge: {min: 1D, max: 2D+1}
    mechanical: {min: 1D, max: 3D+2}
    perception: {min: 1D, max: 2D+1}
    strength: {min: 2D+2, max: 6D}
    technical: {min: 1D, max: 3D+1}
  move: 11
  max_move: 12
