"""Who is best at what."""

from collections.abc import Iterable

from django.template.loader import render_to_string

from characters.party.roster import Context, Roster
from rules.core.keys import slug
from rules.d6.best import USUAL_SKILLS, party_skills, ranking, skill_name
from webcore.memo import remembered
from webcore.wording import word

RUNNERS_UP = 3


def named_skills(roster: Roster) -> list[Context]:
    """In the reader's alphabetical order, with the words that find each in either language."""
    names = {key: skill_name(roster.ruleset, key) for key in party_skills(roster.sheets, roster.ruleset)}
    skills = [
        {"key": key, "name": word(name), "words": f"{name.en} {name.fr}"} for key, name in names.items()
    ]
    return sorted(skills, key=lambda skill: slug(skill["name"]))


def _ranked(roster: Roster, skills: Iterable[Context]) -> list[Context]:
    rows = []
    for skill in skills:
        standings = ranking(roster.sheets, roster.ruleset, skill["key"])
        if able := [(hero.name, str(code)) for hero, code, can_act in standings if can_act]:
            rows.append(skill | {"hero": able[0][0], "code": able[0][1], "others": able[1 : 1 + RUNNERS_UP]})
    return rows


def best_at_usual_skills(roster: Roster) -> Context:
    party = tuple(map(roster.version_of, roster.party))
    return {"best_panel": remembered(party, _render_panel, roster)}


def _render_panel(roster: Roster) -> str:
    skills = [{"key": key, "name": word(skill_name(roster.ruleset, key))} for key in USUAL_SKILLS]
    context = {"campaign": roster.seat.campaign, "best": _ranked(roster, skills)}
    return render_to_string("characters/party/d6/best_panel.html", context)


def best_at_every_skill(roster: Roster) -> Context:
    return {"best": _ranked(roster, named_skills(roster))}
