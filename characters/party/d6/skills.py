from characters.party.best import Ranker, SkillBoard
from characters.party.roster import Roster
from rules.core.phrases import Text
from rules.d6.best import USUAL_SKILLS, party_skills, ranking, skill_name


def _names(roster: Roster) -> dict[str, Text]:
    return {key: skill_name(roster.ruleset, key) for key in party_skills(roster.sheets, roster.ruleset)}


def _ranker(roster: Roster) -> Ranker:
    return lambda skill: [
        (hero.name, str(code)) for hero, code, able in ranking(roster.sheets, roster.ruleset, skill) if able
    ]


SKILLS = SkillBoard(USUAL_SKILLS, _names, _ranker)
