from characters.views.reader import Reader
from rules.d6.ruleset import Ruleset
from rules.d6.sheet import Sheet

D6Reader = Reader[Sheet, Ruleset]
