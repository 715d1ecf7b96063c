prices:
  1: {en: "A drink, four litres of water", fr: "Une pinte, quatre litres d’eau"}
  10: {en: "A glow rod, a kilo of food", fr: "Une lampe, un kilo de vivres"}
  100: {en: "A tool, a medpac, a hotel night", fr: "Un outil, un medpac, une nuit d’hôtel"}
  1000: {en: "A blaster rifle, a holoprojector", fr: "Un fusil blaster, un holoprojecteur"}
  10000: {en: "A new landspeeder, an advanced droid", fr: "Un landspeeder neuf, un droïde évolué"}
  100000: {en: "A new freighter, a military fighter", fr: "Un cargo neuf, un chasseur militaire"}
  1000000: {en: "A luxury yacht, a light warship", fr: "Un yacht de luxe, un vaisseau de guerre léger"}

eras:
  republic: {en: "The Republic", fr: "La République"}
  clone-wars: {en: "The Clone Wars", fr: "La Guerre des clones"}
  civil-war: {en: "The Galactic Civil War", fr: "La Guerre civile galactique"}
  new-republic: {en: "The New Republic", fr: "La Nouvelle République"}

# Years count from the Battle of Yavin.
timeline:
  - {year: -32, era: republic, film: I, name: {en: "Battle of Naboo", fr: "Bataille de Naboo"}}
  - {year: -22, era: clone-wars, film: II, name: {en: "Battle of Geonosis", fr: "Bataille de Géonosis"}}
  - {year: -19, era: clone-wars, film: III, name: {en: "Battle of Coruscant, Order 66, rise of the Empire", fr: "Bataille de Coruscant, ordre 66, naissance de l’Empire"}}
  - {year: 0, era: civil-war, film: IV, name: {en: "Battles of Scarif and Yavin", fr: "Batailles de Scarif et de Yavin"}}
  - {year: 3, era: civil-war, film: V, name: {en: "Battle of Hoth", fr: "Bataille de Hoth"}}
  - {year: 4, era: civil-war, film: VI, name: {en: "Battle of Endor", fr: "Bataille d’Endor"}}
  - {year: 5, era: new-republic, name: {en: "Battle of Jakku", fr: "Bataille de Jakku"}}
  - {year: 28, era: new-republic, name: {en: "The First Order comes to light", fr: "Le Premier Ordre sort de l’ombre"}}
  - {year: 34, era: new-republic, film: VII, name: {en: "Battle of Starkiller Base", fr: "Bataille de la base Starkiller"}}
  - {year: 34, era: new-republic, film: VIII, name: {en: "Battles of D’Qar and Crait", fr: "Batailles de D’Qar et de Crait"}}
  - {year: 35, era: new-republic, film: IX, name: {en: "Battle of Exegol", fr: "Bataille d’Exegol"}}

planets:
  bespin:
    name: {en: "Bespin", fr: "Bespin"}
    description:
      en: "A gas giant. Lando Calrissian’s Cloud City floats in its sky."
      fr: "Une géante gazeuse. La Cité des Nuages de Lando Calrissian flotte dans son ciel."
  coruscant:
    name: {en: "Coruscant", fr: "Coruscant"}
    description:
      en: "The city-world from which the Republic, then the Empire, ruled."
      fr: "La ville-planète d’où ont gouverné la République, puis l’Empire."
  dagobah:
    name: {en: "Dagobah", fr: "Dagobah"}
    description: {en: "The swamp world where Yoda hides.", fr: "Le monde marécageux où se cache Yoda."}
  endor:
    name: {en: "Endor", fr: "Endor"}
    description:
      en: "The forest moon where the Ewoks live."
      fr: "La lune forestière où vivent les Ewoks."
  hoth:
    name: {en: "Hoth", fr: "Hoth"}
    description:
      en: "A world of ice, and for a time a Rebel base."
      fr: "Un monde de glace, qui abrita un temps une base rebelle."
  tatooine:
    name: {en: "Tatooine", fr: "Tatooine"}
    description:
      en: "The desert world where Luke Skywalker grew up."
      fr: "Le monde désertique où a grandi Luke Skywalker."
  yavin:
    name: {en: "Yavin", fr: "Yavin"}
    description:
      en: "A gas giant. The dark side haunts its fourth moon, where the Battle of Yavin was fought."
      fr: "Une géante gazeuse. Le Côté Obscur hante sa quatrième lune, enjeu de la bataille de Yavin."

ships:
  tie-fighter:
    name: {en: "TIE fighter", fr: "Chasseur TIE"}
    description:
      en: "The Empire’s standard fighter: fast, and without shields."
      fr: "Le chasseur de base de l’Empire : rapide, et sans écrans."
  x-wing:
    name: {en: "X-wing", fr: "X-wing"}
    description:
      en: "The Rebellion’s all-round fighter."
      fr: "Le chasseur polyvalent de la Rébellion."
  y-wing:
    name: {en: "Y-wing", fr: "Y-wing"}
    description: {en: "The Rebellion’s sturdy bomber.", fr: "Le robuste bombardier de la Rébellion."}
  yt-1300:
    name: {en: "YT-1300", fr: "YT-1300"}
    description:
      en: "A light freighter. The Millennium Falcon is one."
      fr: "Un cargo léger. Le Faucon Millenium en est un."
  death-star:
    name: {en: "Death Star", fr: "Étoile Noire"}
    description: {en: "The battle station of Episode IV.", fr: "La station de combat de l’épisode IV."}
  death-star-2:
    name: {en: "Second Death Star", fr: "Étoile de la Mort"}
    description: {en: "The battle station of Episode VI.", fr: "La station de combat de l’épisode VI."}

supplement_kinds:
  adventure: {en: "Adventures", fr: "Scénarios"}
  setting: {en: "Setting books", fr: "Suppléments de contexte"}
  rules-and-setting: {en: "Rules and setting books", fr: "Suppléments de règles et de contexte"}
  rules: {en: "Rules supplements", fr: "Suppléments de règles"}
  catalogue: {en: "Catalogues", fr: "Catalogues"}

supplements:
  - {title: "Aventures Instantanées", kind: adventure}
  - {title: "La Bataille des Jedis", kind: setting}
  - {title: "La Bataille du Soleil d’Or", kind: adventure}
  - {title: "La Campagne Darkstryder", kind: adventure}
  - {title: "Cargos Interstellaires", kind: rules-and-setting}
  - {title: "Chasse à l’Homme sur Tatooine", kind: adventure}
  - {title: "Commando : Shantipole", kind: adventure}
  - {title: "Les Coordonnées d’Isis", kind: adventure}
  - {title: "Crise dans la Cité des Nuages", kind: adventure}
  - {title: "Le Domaine du Mal", kind: adventure}
  - {title: "Éclaireurs", kind: rules-and-setting}
  - {title: "L’Enlèvement", kind: adventure}
  - {title: "L’Étoile de la Mort : Dossier Technique", kind: setting}
  - {title: "Les Étoiles Jumelles de Kira", kind: adventure}
  - {title: "Fragments de la Bordure Extérieure", kind: rules-and-setting}
  - {title: "Le Guide", kind: rules-and-setting}
  - {title: "Le Guide de l’Alliance Rebelle", kind: setting}
  - {title: "Le Guide de l’Empire", kind: setting}
  - {title: "Le Guide de la Trilogie de la Guerre des Étoiles", kind: rules-and-setting}
  - {title: "L’Héritier de l’Empire", kind: setting}
  - {title: "Manuel d’Instruction du Général Cracken", kind: catalogue}
  - {title: "Matériel de Campagne", kind: rules-and-setting}
  - {title: "Meurtre dans la Cité des Profondeurs", kind: adventure}
  - {title: "Morts ou Vifs", kind: catalogue}
  - {title: "Outrespace", kind: adventure}
  - {title: "Pluie d’Étoiles", kind: adventure}
  - {title: "Les Récupérateurs", kind: adventure}
  - {title: "Supernova", kind: adventure}
  - {title: "Supplément aux Règles", kind: rules}
