power-text-unfit:
  en: "A power’s texts hold {limit} characters at most, and no NUL."
  fr: "Les textes d’un pouvoir comptent {limit} caractères au plus, sans caractère NUL."
power-skills-unfit:
  en: "A power names each of its skills once, and gives difficulties for those alone."
  fr: "Un pouvoir cite chacune de ses compétences une fois, et ne donne de difficulté que pour elles."
