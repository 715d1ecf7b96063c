# Laid over the other data files when a campaign's `rules_text` is `book`.
readings:
  helpless_dexterity: -5
  undoubled_in_two_hands: light
  aid_number: 10
powers:
  battle-strike:
    unleashed:
      description:
        en: "If your next attack is a melee attack and hits, its target goes 2 steps down the condition track."
        fr: "Si votre prochaine attaque est de mêlée et touche, sa cible perd 2 crans de condition."
      flags: [two-steps-down-in-melee]
  dark-rage:
    unleashed:
      description:
        en: "+10 to your melee attacks and their damage, for the whole encounter."
        fr: "+10 à vos attaques de mêlée et à leurs dégâts, pendant toute la rencontre."
      bonuses:
        - {target: attack, scope: melee, value: 10, type: rage}
        - {target: damage, scope: melee, value: 10, type: rage}
  force-grip:
    unleashed:
      description:
        en: "Sustaining the grip takes no action, for as many rounds as half your Charisma modifier, and at least 1."
        fr: "Maintenir la poigne ne demande aucune action, pendant autant de rounds que la moitié de votre modificateur de Charisme, et au moins 1."
      least_free_rounds: 1
  force-thrust:
    unleashed: &hurled
      description:
        en: "Targets resist without any size bonus and go twice as far. One that strikes a wall or an object takes 1d6 damage for each square travelled."
        fr: "Les cibles résistent sans bonus de taille et vont deux fois plus loin. Celle qui heurte un mur ou un objet subit 1d6 de dégâts par case parcourue."
      size_counts: penalty-only
  repulse:
    unleashed: *hurled
