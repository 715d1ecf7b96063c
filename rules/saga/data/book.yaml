# Laid over the other data files when a campaign's `rules_text` is `book`.
readings:
  helpless_dexterity: -5
  undoubled_in_two_hands: light
  aid_number: 10
