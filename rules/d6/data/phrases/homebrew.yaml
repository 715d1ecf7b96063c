entry-archived:
  en: "{entry} is no longer offered at this table."
  fr: "{entry} : cette table ne le propose plus."
