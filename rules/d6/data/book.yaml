# Laid over the other data files when a campaign's `rules_text` is `book`.
wounds:
  mortally-wounded: {from_margin: 13}
incapacitated_minutes: {count: 10, sides: 6}
species:
  wookiee: {max_move: 15}
