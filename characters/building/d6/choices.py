"""The lists that several creation forms choose from."""

from collections.abc import Collection, Iterable
from typing import TypeVar

from rules.core.keys import fold
from rules.d6.entries import Entry, Skill
from rules.d6.ruleset import Ruleset
from webcore.wording import word

EntryT = TypeVar("EntryT", bound=Entry)


def by_name(entries: Iterable[EntryT]) -> list[EntryT]:
    return sorted(entries, key=lambda entry: fold(word(entry.name)))


def both_names(entry: Entry) -> str:
    """What a search matches."""
    return f"{entry.name.en} {entry.name.fr}"


def skills_by_attribute(
    ruleset: Ruleset, species: str | None, owned: Collection[str]
) -> dict[str, list[Skill]]:
    """Those that the table offers to the species, and those already owned."""
    groups: dict[str, list[Skill]] = {key: [] for key in ruleset.catalogue.attributes}
    for skill in by_name(ruleset.catalogue.skills.values()):
        if skill.key in owned or ruleset.offers(skill, species):
            groups[skill.attribute].append(skill)
    return groups


def skill_options(
    ruleset: Ruleset, groups: dict[str, list[Skill]]
) -> list[tuple[str, list[tuple[str, str]]]]:
    return [
        (word(ruleset.catalogue.attributes[key].name), [(skill.key, word(skill.name)) for skill in skills])
        for key, skills in groups.items()
    ]
