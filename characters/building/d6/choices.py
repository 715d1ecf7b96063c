"""The lists that several creation forms choose from."""

from collections.abc import Collection

from characters.building.names import by_name
from rules.d6.entries import Skill
from rules.d6.ruleset import Ruleset
from webcore.wording import word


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
