absorb-dissipate-energy:
  name: {en: Absorb/Dissipate Energy, fr: Absorber-dissiper l’énergie}
  page: 142
  skills: [control]

accelerate-healing:
  name: {en: Accelerate Healing, fr: Accélérer la guérison}
  page: 143
  skills: [control]

accelerate-anothers-healing:
  name: {en: Accelerate Another’s Healing, fr: Accélérer la guérison d’un autre}
  page: 148
  skills: [control, alter]
  requires: [control-anothers-pain, control-pain]

affect-mind:
  name: {en: Affect Mind, fr: Modifier un esprit}
  page: 149
  skills: [control, sense, alter]

concentration:
  name: {en: Concentration, fr: Concentration}
  page: 143
  skills: [control]

control-anothers-disease:
  name: {en: Control Another’s Disease, fr: Contrôler la maladie d’un autre}
  page: 148
  skills: [control, alter]
  requires: [accelerate-healing, control-disease]

control-anothers-pain:
  name: {en: Control Another’s Pain, fr: Contrôler la douleur d’un autre}
  page: 148
  skills: [control, alter]
  requires: [control-pain]

control-disease:
  name: {en: Control Disease, fr: Contrôler une maladie}
  page: 143
  skills: [control]
  requires: [accelerate-healing]

control-pain:
  name: {en: Control Pain, fr: Contrôler la douleur}
  page: 143
  skills: [control]

detoxify-poison:
  name: {en: Detoxify Poison, fr: Neutraliser un poison}
  page: 144
  skills: [control]

emptiness:
  name: {en: Emptiness, fr: Vide spirituel}
  page: 144
  skills: [control]
  requires: [hibernation-trance]

hibernation-trance:
  name: {en: Hibernation Trance, fr: Transe cataleptique}
  page: 144
  skills: [control]

injure-kill:
  name: {en: Injure/Kill, fr: Blesser-tuer}
  page: 147
  skills: [alter]
  requires: [life-detection, life-sense]

life-detection:
  name: {en: Life Detection, fr: Détection de vie}
  page: 146
  skills: [sense]

life-sense:
  name: {en: Life Sense, fr: Sentir la vie}
  page: 146
  skills: [sense]
  requires: [life-detection]

lightsaber-combat:
  name: {en: Lightsaber Combat, fr: Combat au sabre-laser}
  page: 147
  skills: [control, sense]

magnify-senses:
  name: {en: Magnify Senses, fr: Sens exacerbés}
  page: 146
  skills: [sense]

place-another-in-hibernation-trance:
  name: {en: Place Another in Hibernation Trance, fr: Mettre en transe cataleptique}
  page: 148
  skills: [control, alter]
  requires: [hibernation-trance]

postcognition:
  name: {en: Postcognition, fr: Postcognition}
  page: 146
  skills: [sense]
  requires: [hibernation-trance, life-detection, sense-force]

projective-telepathy:
  name: {en: Projective Telepathy, fr: Projection télépathique}
  page: 148
  skills: [control, sense]
  requires: [life-detection, life-sense, receptive-telepathy]

receptive-telepathy:
  name: {en: Receptive Telepathy, fr: Réception télépathique}
  page: 146
  skills: [sense]
  requires: [life-detection, life-sense]

reduce-injury:
  name: {en: Reduce Injury, fr: Réduire les blessures}
  page: 144
  skills: [control]
  requires: [control-pain]

remain-conscious:
  name: {en: Remain Conscious, fr: Rester conscient}
  page: 144
  skills: [control]
  requires: [control-pain]

resist-stun:
  name: {en: Resist Stun, fr: Résister à la paralysie}
  page: 144
  skills: [control]

return-another-to-consciousness:
  name: {en: Return Another to Consciousness, fr: Ramener à la conscience}
  page: 148
  skills: [control, alter]
  requires: [control-pain, remain-conscious]

sense-force:
  name: {en: Sense Force, fr: Sentir la Force}
  page: 146
  skills: [sense]

telekinesis:
  name: {en: Telekinesis, fr: Télékinésie}
  page: 147
  skills: [alter]

transfer-force:
  name: {en: Transfer Force, fr: Transférer de la Force}
  page: 148
  skills: [control, alter]
  requires: [control-anothers-pain, control-pain]
