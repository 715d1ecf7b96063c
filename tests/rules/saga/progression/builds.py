from rules.saga.progression.build import SagaBuild
from rules.saga.progression.creation import create
from rules.saga.progression.options import open_slots
from tests.rules.saga.bench import Bench, scores


def build(character_class="soldier", abilities="15 14 13 12 10 8", then=(), **fields):
    """`then` are the classes of the later levels."""
    levels = [{"character_class": key} for key in then]
    return SagaBuild(
        character_class=character_class, abilities=scores(abilities), **{"levels": levels} | fields
    )


def seated(*args, settings=None, **fields):
    bench = Bench(**settings or {})
    return bench, bench.seat(create(build(*args, **fields), bench.ruleset), "Kael")


def open_ids(bench, hero, kind=None):
    return [slot.id for slot in open_slots(hero.sheet, bench.ruleset) if kind in (None, slot.kind)]


def feats_of(hero):
    return {":".join(filter(None, (pick.key, pick.choice))) for pick in hero.sheet.feats.values()}
