"""What stands between a character and the spending of a Destiny Point."""

from rules.core.counters import add_to
from rules.core.refusal import Refusal, Violation, violation
from rules.saga.figures import Figures
from rules.saga.play import Hero, Play, figures_of


def destiny_obstacles(figures: Figures) -> list[Violation]:
    if not figures.ruleset.settings.destiny:
        return [violation("destiny-is-off")]
    sheet = figures.sheet
    lacking = {"saga-needs-destiny": not sheet.destiny, "saga-needs-destiny-point": not sheet.destiny_points}
    return [violation(code) for code, lacks in lacking.items() if lacks]


def unleash_obstacles(figures: Figures, force: bool = False) -> list[Violation]:
    """All that is missing, apart from the ability's own prerequisite."""
    lacking = {
        "saga-needs-unleashed": not figures.feat_count("unleashed"),
        "saga-unleash-needs-sensitivity": force and not figures.feat_count("force-sensitivity"),
    }
    return [violation(code) for code, lacks in lacking.items() if lacks] + destiny_obstacles(figures)


def pay_destiny_point(play: Play, hero: Hero) -> None:
    if obstacles := destiny_obstacles(figures_of(play, hero)):
        raise Refusal(*obstacles)
    add_to(hero, "destiny_points", -1)
