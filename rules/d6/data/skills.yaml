# Dexterity
archaic-guns:
  name: {en: Archaic Guns, fr: "Arme à feu archaïque"}
  attribute: dexterity
blaster:
  name: {en: Blaster, fr: "Blaster"}
  attribute: dexterity
blaster-artillery:
  name: {en: Blaster Artillery, fr: "Artillerie blaster"}
  attribute: dexterity
bowcaster:
  name: {en: Bowcaster, fr: "Arbalète wookiee"}
  attribute: dexterity
bows:
  name: {en: Bows, fr: "Arc"}
  attribute: dexterity
brawling-parry:
  name: {en: Brawling Parry, fr: "Parade mains nues"}
  attribute: dexterity
  reaction: true
  merged_into: brawling
dodge:
  name: {en: Dodge, fr: "Esquive"}
  attribute: dexterity
  reaction: true
firearms:
  name: {en: Firearms, fr: "Arme à feu"}
  attribute: dexterity
grenade:
  name: {en: Grenade, fr: "Grenade"}
  attribute: dexterity
lightsaber:
  name: {en: Lightsaber, fr: "Sabre-laser"}
  attribute: dexterity
  reaction: true
melee-combat:
  name: {en: Melee Combat, fr: "Arme blanche"}
  attribute: dexterity
melee-parry:
  name: {en: Melee Parry, fr: "Parade arme blanche"}
  attribute: dexterity
  reaction: true
  merged_into: melee-combat
missile-weapons:
  name: {en: Missile Weapons, fr: "Lance-projectiles"}
  attribute: dexterity
pick-pocket:
  name: {en: Pick Pocket, fr: "Pickpocket"}
  attribute: dexterity
running:
  name: {en: Running, fr: "Course à pied"}
  attribute: dexterity
thrown-weapons:
  name: {en: Thrown Weapons, fr: "Arme de jet"}
  attribute: dexterity
vehicle-blasters:
  name: {en: Vehicle Blasters, fr: "Blaster de véhicule"}
  attribute: dexterity

# Knowledge
agriculture:
  name: {en: Agriculture, fr: "Agriculture"}
  attribute: knowledge
  species_only: true
alien-species:
  name: {en: Alien Species, fr: "Races extraterrestres"}
  attribute: knowledge
bureaucracy:
  name: {en: Bureaucracy, fr: "Bureaucratie"}
  attribute: knowledge
business:
  name: {en: Business, fr: "Affaires"}
  attribute: knowledge
cultures:
  name: {en: Cultures, fr: "Cultures"}
  attribute: knowledge
ecology:
  name: {en: Ecology, fr: "Écologie"}
  attribute: knowledge
  species_only: true
intimidation:
  name: {en: Intimidation, fr: "Intimidation"}
  attribute: knowledge
languages:
  name: {en: Languages, fr: "Langages"}
  attribute: knowledge
law-enforcement:
  name: {en: Law Enforcement, fr: "Maintien de l’ordre"}
  attribute: knowledge
planetary-systems:
  name: {en: Planetary Systems, fr: "Systèmes planétaires"}
  attribute: knowledge
scholar:
  name: {en: Scholar, fr: "Érudition"}
  attribute: knowledge
streetwise:
  name: {en: Streetwise, fr: "Illégalité"}
  attribute: knowledge
survival:
  name: {en: Survival, fr: "Survie"}
  attribute: knowledge
tactics:
  name: {en: Tactics, fr: "Tactique"}
  attribute: knowledge
value:
  name: {en: Value, fr: "Évaluation"}
  attribute: knowledge
willpower:
  name: {en: Willpower, fr: "Volonté"}
  attribute: knowledge

# Mechanical
archaic-starship-piloting:
  name: {en: Archaic Starship Piloting, fr: "Pilotage de vaisseau archaïque"}
  attribute: mechanical
  reaction: true
  family: piloting
astrogation:
  name: {en: Astrogation, fr: "Astrogation"}
  attribute: mechanical
beast-riding:
  name: {en: Beast Riding, fr: "Équitation"}
  attribute: mechanical
capital-ship-gunnery:
  name: {en: Capital Ship Gunnery, fr: "Canons de vaisseau de guerre"}
  attribute: mechanical
capital-ship-piloting:
  name: {en: Capital Ship Piloting, fr: "Pilotage de vaisseau de guerre"}
  attribute: mechanical
  reaction: true
  family: piloting
capital-ship-shields:
  name: {en: Capital Ship Shields, fr: "Écran de vaisseau de guerre"}
  attribute: mechanical
  reaction: true
communications:
  name: {en: Communications, fr: "Communications"}
  attribute: mechanical
glider:
  name: {en: Glider, fr: "Planeur"}
  attribute: mechanical
  reaction: true
  species_only: true
ground-vehicle-operation:
  name: {en: Ground Vehicle Operation, fr: "Pilotage de véhicule terrestre"}
  attribute: mechanical
  reaction: true
  family: piloting
hover-vehicle-operation:
  name: {en: Hover Vehicle Operation, fr: "Pilotage de véhicule à coussin d’air"}
  attribute: mechanical
  reaction: true
  family: piloting
jet-pack-operation:
  name: {en: Jet Pack Operation, fr: "Propulseur dorsal"}
  attribute: mechanical
  reaction: true
  family: piloting
powersuit-operation:
  name: {en: Powersuit Operation, fr: "Combinaison énergétique"}
  attribute: mechanical
  reaction: true
  family: piloting
repulsorlift-operation:
  name: {en: Repulsorlift Operation, fr: "Répulseurs"}
  attribute: mechanical
  reaction: true
  family: piloting
rocket-pack-operation:
  name: {en: Rocket Pack Operation, fr: "Fusées individuelles"}
  attribute: mechanical
  reaction: true
  family: piloting
sensors:
  name: {en: Sensors, fr: "Senseurs"}
  attribute: mechanical
space-transports:
  name: {en: Space Transports, fr: "Transports spatiaux"}
  attribute: mechanical
  reaction: true
  family: piloting
starfighter-piloting:
  name: {en: Starfighter Piloting, fr: "Pilotage de chasseur stellaire"}
  attribute: mechanical
  reaction: true
  family: piloting
starship-gunnery:
  name: {en: Starship Gunnery, fr: "Canons de vaisseau"}
  attribute: mechanical
starship-shields:
  name: {en: Starship Shields, fr: "Écran de vaisseau"}
  attribute: mechanical
  reaction: true
swoop-operation:
  name: {en: Swoop Operation, fr: "Pilotage de fonceur"}
  attribute: mechanical
  reaction: true
  family: piloting
walker-operation:
  name: {en: Walker Operation, fr: "Pilotage de quadripode"}
  attribute: mechanical
  reaction: true
  family: piloting

# Perception
bargain:
  name: {en: Bargain, fr: "Marchandage"}
  attribute: perception
command:
  name: {en: Command, fr: "Commandement"}
  attribute: perception
con:
  name: {en: Con, fr: "Escroquerie"}
  attribute: perception
forgery:
  name: {en: Forgery, fr: "Falsification"}
  attribute: perception
gambling:
  name: {en: Gambling, fr: "Jeu"}
  attribute: perception
hide:
  name: {en: Hide, fr: "Dissimulation"}
  attribute: perception
investigation:
  name: {en: Investigation, fr: "Investigation"}
  attribute: perception
persuasion:
  name: {en: Persuasion, fr: "Persuasion"}
  attribute: perception
search:
  name: {en: Search, fr: "Recherche"}
  attribute: perception
sneak:
  name: {en: Sneak, fr: "Discrétion"}
  attribute: perception

# Strength
brawling:
  name: {en: Brawling, fr: "Combat mains nues"}
  attribute: strength
climbing-jumping:
  name: {en: Climbing/Jumping, fr: "Escalade / saut"}
  attribute: strength
lifting:
  name: {en: Lifting, fr: "Levage"}
  attribute: strength
stamina:
  name: {en: Stamina, fr: "Résistance"}
  attribute: strength
swimming:
  name: {en: Swimming, fr: "Natation"}
  attribute: strength

# Technical
computer-programming-repair:
  name: {en: Computer Programming/Repair, fr: "Programmation / réparation d’ordinateur"}
  attribute: technical
  family: repair
demolitions:
  name: {en: Demolitions, fr: "Démolition"}
  attribute: technical
droid-programming:
  name: {en: Droid Programming, fr: "Programmation de droïdes"}
  attribute: technical
first-aid:
  name: {en: First Aid, fr: "Premiers soins"}
  attribute: technical
medicine:
  name: {en: Medicine, fr: "Médecine"}
  attribute: technical
  requires: {skill: first-aid, code: 5D}
primitive-construction:
  name: {en: Primitive Construction, fr: "Construction primitive"}
  attribute: technical
  species_only: true
repair:
  name: {en: Repair, fr: "Réparation"}
  attribute: technical
  family: repair
  offered_by: table
security:
  name: {en: Security, fr: "Sécurité"}
  attribute: technical
upgrading:
  name: {en: Upgrading, fr: "Améliorer vaisseaux, véhicules et armes"}
  attribute: technical
  family: repair
  offered_by: table
armor-repair:
  name: {en: Armor Repair, fr: "Réparation d’armure"}
  attribute: technical
  family: repair
  offered_by: book
  fallback: repair
blaster-repair:
  name: {en: Blaster Repair, fr: "Réparation de blaster"}
  attribute: technical
  family: repair
  offered_by: book
  fallback: repair
capital-ship-repair:
  name: {en: Capital Ship Repair, fr: "Réparation de vaisseau de guerre"}
  attribute: technical
  family: repair
  offered_by: book
  fallback: repair
capital-ship-weapon-repair:
  name: {en: Capital Ship Weapon Repair, fr: "Réparation d’arme de vaisseau de guerre"}
  attribute: technical
  family: repair
  offered_by: book
  fallback: repair
droid-repair:
  name: {en: Droid Repair, fr: "Réparation de droïdes"}
  attribute: technical
  family: repair
  offered_by: book
  fallback: repair
ground-vehicle-repair:
  name: {en: Ground Vehicle Repair, fr: "Réparation de véhicule terrestre"}
  attribute: technical
  family: repair
  offered_by: book
  fallback: repair
hover-vehicle-repair:
  name: {en: Hover Vehicle Repair, fr: "Réparation de véhicule à coussin d’air"}
  attribute: technical
  family: repair
  offered_by: book
  fallback: repair
repulsorlift-repair:
  name: {en: Repulsorlift Repair, fr: "Réparation de répulseurs"}
  attribute: technical
  family: repair
  offered_by: book
  fallback: repair
space-transports-repair:
  name: {en: Space Transports Repair, fr: "Réparation de transport spatial"}
  attribute: technical
  family: repair
  offered_by: book
  fallback: repair
starfighter-repair:
  name: {en: Starfighter Repair, fr: "Réparation de chasseur stellaire"}
  attribute: technical
  family: repair
  offered_by: book
  fallback: repair
starship-weapon-repair:
  name: {en: Starship Weapon Repair, fr: "Réparation d’arme de vaisseau"}
  attribute: technical
  family: repair
  offered_by: book
  fallback: repair
walker-repair:
  name: {en: Walker Repair, fr: "Réparation de quadripode"}
  attribute: technical
  family: repair
  offered_by: book
  fallback: repair
