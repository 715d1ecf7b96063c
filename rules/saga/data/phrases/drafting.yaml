saga-no-such-score:
  en: "No ability has a score of {score} to trade."
  fr: "Aucune caractéristique n’a de score de {score} à échanger."
saga-no-such-level:
  en: "Level {level} is not one of this hero’s later levels."
  fr: "Le niveau {level} n’est pas un des niveaux suivants de ce héros."
saga-for-new-heroes:
  en: "That is for a new hero: an existing hero’s figures are typed as they stand."
  fr: "C’est réservé à un nouveau héros : les valeurs d’un héros existant se recopient telles quelles."
saga-for-existing-heroes:
  en: "Only an existing hero gives their own figures and class levels."
  fr: "Seul un héros existant indique ses propres valeurs et niveaux de classe."
saga-credits-not-rolled:
  en: "Above level 1, credits depend on the level and are not rolled."
  fr: "Au-delà du niveau 1, les crédits dépendent du niveau et ne se tirent pas aux dés."
