# The names under which the feed reports a change of setting.
rules_text: {en: Rule text, fr: Texte de règles}
real_dice: {en: Real dice, fr: Vrais dés}
hero_approval: {en: Approval of new heroes, fr: Validation des nouveaux héros}
