not-a-dice-code:
  en: "“{typed}” is not a dice code. Write it like 3D or 3D+1."
  fr: "« {typed} » n’est pas un code dé. Écrivez par exemple 3D ou 3D+1."
not-a-modifier:
  en: "“{typed}” is not a modifier. Write it like +1D, −2D or +5."
  fr: "« {typed} » n’est pas un modificateur. Écrivez par exemple +1D, −2D ou +5."
too-many-dice:
  en: "A roll has {most} dice at most."
  fr: "Un jet compte {most} dés au plus."
unknown-specialization:
  en: "This character has no specialisation “{specialization}”."
  fr: "Ce personnage n’a pas la spécialité « {specialization} »."
skill-not-learned:
  en: "{skill} cannot be used without having learned it."
  fr: "Il faut avoir appris {skill} pour s’en servir."
specialization-of:
  en: "{skill}: {specialization}"
  fr: "{skill} : {specialization}"
code-below-one-die:
  en: "{sum} leaves {code}, and a roll needs 1D. A modifier or a point can bring it back."
  fr: "{sum} ne laisse que {code}, or un jet demande 1D. Un modificateur ou un point peut y remédier."
one-obstacle-only:
  en: "Roll against a difficulty or against an opponent, not both."
  fr: "Un jet se fait contre une difficulté ou en opposition, pas les deux."
wrong-number-of-dice:
  en: "{code} is the wild die and {count} other {count:die|dice}."
  fr: "{code}, c’est le dé libre et {count} {count:autre dé|autres dés}."
impossible-wild-die:
  en: "This die is thrown again after each 6, and only then: its last face cannot be a 6."
  fr: "Ce dé se relance après chaque 6, et seulement dans ce cas : sa dernière face ne peut pas être un 6."
impossible-plain-dice:
  en: "This roll is {count}D: its total is between {count} and {most}."
  fr: "Ce jet se fait avec {count}D : son total va de {count} à {most}."
sum:
  en: "{terms:spaced}"
  fr: "{terms:spaced}"
term:
  en: "{amount} {label}"
  fr: "{amount} {label}"
term-wounds:
  en: "wounds"
  fr: "blessures"
term-stuns:
  en: "stunned"
  fr: "sonné"
term-actions:
  en: "actions"
  fr: "actions"
term-prepared:
  en: "preparation"
  fr: "préparation"
term-hasty:
  en: "haste"
  fr: "hâte"
term-force-point:
  en: "Force Point"
  fr: "Point de Force"
term-character-points:
  en: "CP"
  fr: "PP"
resist-damage:
  en: "Resist damage"
  fr: "Résister aux dégâts"
flat-modifier:
  en: "{amount:+} modifier"
  fr: "modificateur {amount:+}"
rolled-against:
  en: "*{name}* rolled {label} against {rival}: [{score}]"
  fr: "*{name}* lance {label} face à {rival} : [{score}]"
wild-one-pending:
  en: "wild die 1"
  fr: "1 au dé libre"
wild-one-drop:
  en: "the 1 and the best die are removed"
  fr: "le 1 et le meilleur dé sont retirés"
wild-one-complication:
  en: "complication"
  fr: "complication"
wild-one-ignore:
  en: "the 1 just counts as a 1"
  fr: "le 1 compte simplement pour 1"
wild-one-chosen:
  en: "Wild die on {label}, {effect}: [{score}]"
  fr: "Dé libre sur {label}, {effect} : [{score}]"
wild-one-chosen-for:
  en: "*{name}*, wild die on {label}, {effect}: [{score}]"
  fr: "*{name}*, dé libre sur {label}, {effect} : [{score}]"
no-wild-one:
  en: "No 1 on this roll is waiting for a decision."
  fr: "Aucun 1 de ce jet n’attend de décision."
point-added:
  en: "*{name}* spent a Character Point on {label}: [{score}]"
  fr: "*{name}* dépense un PP sur {label} : [{score}]"
point-die:
  en: "the die adds {face}"
  fr: "le dé ajoute {face}"
point-already-spent:
  en: "This roll already has {count} Character {count:Point|Points} on it. Nothing more was spent."
  fr: "Ce jet a déjà reçu {count} PP. Rien de plus n’a été dépensé."
character-point-limit:
  en: "This kind of roll takes {limit} Character {limit:Point|Points} at most."
  fr: "Ce type de jet accepte {limit} PP au plus."
force-point-excludes-character-points:
  en: "No Character Point can be spent together with a Force Point."
  fr: "On ne dépense pas de PP en même temps qu’un Point de Force."
