# The names under which the feed reports a change of setting.
destiny: {en: Destiny Points, fr: Points de Destin}
ability_points: {en: Points to buy abilities, fr: Points d’achat des caractéristiques}
