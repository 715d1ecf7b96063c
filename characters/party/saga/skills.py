from characters.models import Character
from characters.party.best import Ranker, SkillBoard
from characters.party.roster import Roster
from rules.core.phrases import Text, signed
from rules.saga.best import USUAL_SKILLS, ranking
from rules.saga.figures import Figures
from rules.saga.rolls import known_skill


def party_figures(roster: Roster) -> dict[Character, Figures]:
    return {hero: Figures(sheet, roster.ruleset) for hero, sheet in roster.sheets.items()}


def _names(roster: Roster) -> dict[str, Text]:
    return {key: skill.name for key, skill in roster.ruleset.catalogue.skills.items()}


def _ranker(roster: Roster) -> Ranker:
    party = party_figures(roster)
    return lambda key: [
        (hero.name, signed(bonus))
        for hero, bonus, able in ranking(party, known_skill(roster.ruleset, key))
        if able
    ]


SKILLS = SkillBoard(USUAL_SKILLS, _names, _ranker)
