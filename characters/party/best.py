"""Who is best at what."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from django.template.loader import render_to_string

from characters.party.roster import Context, Roster
from rules.core.keys import slug
from rules.core.phrases import Text
from webcore.memo import remembered
from webcore.wording import word

RUNNERS_UP = 3

# (a skill's key) -> the name and the code or bonus of each hero who can roll it now, best first
Ranker = Callable[[str], list[tuple[str, str]]]


@dataclass(frozen=True)
class SkillBoard:
    usual: Sequence[str]
    names: Callable[[Roster], Mapping[str, Text]]
    ranker: Callable[[Roster], Ranker]

    def named_skills(self, roster: Roster) -> list[Context]:
        """In the reader's alphabetical order, with the words that find each in either language."""
        skills = [
            {"key": key, "name": word(name), "words": f"{name.en} {name.fr}"}
            for key, name in self.names(roster).items()
        ]
        return sorted(skills, key=lambda skill: slug(skill["name"]))

    def panel(self, roster: Roster) -> Context:
        party = tuple(map(roster.version_of, roster.party))
        return {"best_panel": remembered(party, _render_panel, self, roster)}

    def dialog(self, roster: Roster) -> Context:
        return {"best": self.ranked(roster, self.named_skills(roster))}

    def ranked(self, roster: Roster, skills: Iterable[Context]) -> list[Context]:
        rank = self.ranker(roster)
        return [
            skill | {"hero": able[0][0], "code": able[0][1], "others": able[1 : 1 + RUNNERS_UP]}
            for skill in skills
            if (able := rank(skill["key"]))
        ]


def _render_panel(board: SkillBoard, roster: Roster) -> str:
    names = board.names(roster)
    skills = [{"key": key, "name": word(names[key])} for key in board.usual if key in names]
    context = {"campaign": roster.seat.campaign, "best": board.ranked(roster, skills)}
    return render_to_string("characters/party/best_panel.html", context)
