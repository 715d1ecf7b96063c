saga-plain:
  en: "{text}"
  fr: "{text}"
saga-d20-and:
  en: "{face} on the d20 {terms}"
  fr: "{face} au d20 {terms}"
saga-took:
  en: "took {number} {terms}"
  fr: "fait {number} {terms}"
saga-multiplied:
  en: "×{times}"
  fr: "×{times}"
saga-force-die:
  en: "the Force Point adds {face}"
  fr: "le point de Force ajoute {face}"
saga-give-the-total:
  en: "This is no d20 roll: give the total of your dice."
  fr: "Ce jet ne se fait pas au d20 : donnez le total de vos dés."
saga-score-critical:
  en: "critical hit, {total}"
  fr: "coup critique, {total}"
saga-score-sure-hit:
  en: "hit on a natural 20, {total}"
  fr: "touché sur un 20 naturel, {total}"
saga-score-sure-miss:
  en: "miss on a natural 1, {total}"
  fr: "raté sur un 1 naturel, {total}"
saga-score-hit:
  en: "hit, {total} against {target}"
  fr: "touché, {total} contre {target}"
saga-score-miss:
  en: "miss, {total} against {target}"
  fr: "raté, {total} contre {target}"
