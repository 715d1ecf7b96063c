acrobatics:
  name: {en: Acrobatics, fr: Acrobatie}
  description:
    en: "Balance, tumble and slip out of bonds."
    fr: "Garder l’équilibre, faire une roulade, se défaire de liens."
  ability: dex
  armor_penalty: true
  take_ten: false
climb:
  name: {en: Climb, fr: Escalade}
  description:
    en: Scale walls and cliffs.
    fr: Gravir murs et falaises.
  ability: str
  armor_penalty: true
deception:
  name: {en: Deception, fr: Tromperie}
  description:
    en: "Lie, feint and pass in disguise."
    fr: "Mentir, feinter et se déguiser."
  ability: cha
endurance:
  name: {en: Endurance, fr: Endurance}
  description:
    en: "Keep going despite fatigue, hunger or climate."
    fr: "Tenir malgré la fatigue, la faim ou le climat."
  ability: con
  armor_penalty: true
gather-information:
  name: {en: Gather Information, fr: Renseignements}
  description:
    en: Pick up news and find people.
    fr: Glaner des nouvelles et retrouver quelqu’un.
  ability: cha
initiative:
  name: {en: Initiative, fr: Initiative}
  description:
    en: "Act first, and see through feints."
    fr: Agir en premier et déjouer les feintes.
  ability: dex
  armor_penalty: true
jump:
  name: {en: Jump, fr: Saut}
  description:
    en: Leap far or high.
    fr: Sauter loin ou haut.
  ability: str
  armor_penalty: true
knowledge-bureaucracy:
  name: {en: Knowledge (Bureaucracy), fr: Connaissances (bureaucratie)}
  description:
    en: "Laws, offices and their procedures."
    fr: "Les lois, les administrations et leurs procédures."
  ability: int
knowledge-galactic-lore:
  name: {en: Knowledge (Galactic Lore), fr: Connaissances (culture galactique)}
  description:
    en: "Planets, history and great names."
    fr: "Les planètes, l’histoire et les grands noms."
  ability: int
knowledge-life-sciences:
  name: {en: Knowledge (Life Sciences), fr: Connaissances (sciences de la vie)}
  description:
    en: "Biology, medicine and alien life."
    fr: "Biologie, médecine et formes de vie."
  ability: int
knowledge-physical-sciences:
  name: {en: Knowledge (Physical Sciences), fr: Connaissances (sciences physiques)}
  description:
    en: "Astronomy, chemistry and physics."
    fr: "Astronomie, chimie et physique."
  ability: int
knowledge-social-sciences:
  name: {en: Knowledge (Social Sciences), fr: Connaissances (sciences sociales)}
  description:
    en: "Societies, minds and beliefs."
    fr: "Les sociétés, les mentalités et les croyances."
  ability: int
knowledge-tactics:
  name: {en: Knowledge (Tactics), fr: Connaissances (tactique)}
  description:
    en: How battles are fought and won.
    fr: L’art de mener une bataille.
  ability: int
knowledge-technology:
  name: {en: Knowledge (Technology), fr: Connaissances (technologie)}
  description:
    en: How devices work and who makes them.
    fr: Le fonctionnement des appareils et leurs fabricants.
  ability: int
mechanics:
  name: {en: Mechanics, fr: Mécanique}
  description:
    en: "Repair or disable machines, and set explosives."
    fr: "Réparer ou saboter une machine, poser des explosifs."
  ability: int
  trained_only: true
perception:
  name: {en: Perception, fr: Perception}
  description:
    en: "Notice, search and sense a lie."
    fr: "Remarquer, fouiller et flairer le mensonge."
  ability: wis
persuasion:
  name: {en: Persuasion, fr: Persuasion}
  description:
    en: "Win over, haggle and intimidate."
    fr: "Convaincre, marchander et intimider."
  ability: cha
pilot:
  name: {en: Pilot, fr: Pilotage}
  description:
    en: Handle speeders and starships.
    fr: Manœuvrer speeders et vaisseaux.
  ability: dex
ride:
  name: {en: Ride, fr: Équitation}
  description:
    en: Control a mount.
    fr: Diriger une monture.
  ability: dex
stealth:
  name: {en: Stealth, fr: Discrétion}
  description:
    en: "Sneak, hide and pick pockets."
    fr: "Se faufiler, se cacher et faire les poches."
  ability: dex
  armor_penalty: true
survival:
  name: {en: Survival, fr: Survie}
  description:
    en: Live off the land and follow tracks.
    fr: Vivre en pleine nature et suivre une piste.
  ability: wis
swim:
  name: {en: Swim, fr: Natation}
  description:
    en: Move through water.
    fr: Se déplacer dans l’eau.
  ability: str
  armor_penalty: true
treat-injury:
  name: {en: Treat Injury, fr: Soins}
  description:
    en: Give first aid and perform surgery.
    fr: Donner les premiers secours et opérer.
  ability: wis
use-computer:
  name: {en: Use Computer, fr: Informatique}
  description:
    en: Slice systems and plot hyperspace jumps.
    fr: Pirater un système et calculer un saut en hyperespace.
  ability: int
use-the-force:
  name: {en: Use the Force, fr: Utilisation de la Force}
  description:
    en: Sense the Force and call on its powers.
    fr: Ressentir la Force et faire appel à ses pouvoirs.
  ability: cha
  needs_feat: force-sensitivity
