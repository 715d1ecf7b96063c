"""The count of calls and of good adventures, which other rules keep up."""

from rules.d6.play import Hero


def _note(hero: Hero, **changes: object) -> None:
    hero.update(temptation=hero.sheet.temptation.but(**changes))


def note_lapse(hero: Hero) -> None:
    _note(hero, lapsed=True, good_adventures=0)


def note_atonement(hero: Hero) -> None:
    _note(hero, good_adventures=0, atoning=hero.sheet.temptation.atoning and hero.sheet.dark_side_points > 0)


def open_conduct(hero: Hero) -> None:
    _note(hero, calls=0, lapsed=False)


def close_conduct(hero: Hero, absent: bool) -> None:
    """After the verdicts, which may bring a Dark Side Point."""
    was = hero.sheet.temptation
    is_good = was.atoning and not was.lapsed and not absent
    _note(hero, calls=0, lapsed=False, good_adventures=was.good_adventures + is_good)
