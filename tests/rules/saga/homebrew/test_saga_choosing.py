"""Homebrew goes through the same slots as the catalogue."""

from rules.saga.progression.audit import audit
from rules.saga.progression.options import open_slots, options_for
from tests.rules.saga.bench import picks
from tests.rules.saga.homebrew.saga_samples import FROST, IRON_HIDE, TRACKER
from tests.rules.saga.progression.builds import seated


def offered(bench, hero, slot_id):
    slot = next(one for one in open_slots(hero.sheet, bench.ruleset) if one.id == slot_id)
    return [one.entry.key for one in options_for(slot, hero.sheet, bench.ruleset) if not one.unmet]


def test_a_feat_is_a_bonus_feat_of_the_classes_it_names():
    bench, hero = seated(then=["soldier", "noble", "noble"])
    key = bench.do(None, "define-feat", **IRON_HIDE).key
    slots = ("feat-1", "bonus-feat-2", "bonus-feat-4")
    assert [key in offered(bench, hero, slot) for slot in slots] == [True, True, False]
    assert bench.refused(hero, "choose", slot="bonus-feat-4", key=key) == ["not-for-this-slot"]
    bench.do(hero, "choose", slot="bonus-feat-2", key=key)
    assert bench.refused(hero, "choose", slot="feat-1", key=key) == ["already-taken"]
    assert audit(hero.sheet, bench.ruleset) == []


def test_a_feat_needs_its_prerequisites():
    bench, hero = seated(abilities="15 14 12 13 10 8")
    key = bench.do(None, "define-feat", **IRON_HIDE).key
    assert bench.refused(hero, "choose", slot="feat-1", key=key) == ["prerequisites-unmet"]


def test_a_talent_belongs_to_the_class_of_its_tree():
    bench, hero = seated(then=["scout"])
    key = bench.do(None, "define-talent", **TRACKER).key
    assert bench.refused(hero, "choose", slot="talent-1", key=key) == ["not-for-this-slot"]
    assert key in offered(bench, hero, "talent-2")
    bench.do(hero, "choose", slot="talent-2", key=key)
    assert bench.do(hero, "roll", 10, skill="survival").bonus == 1 + 2


def test_a_power_joins_the_suite_until_it_is_archived():
    bench, hero = seated("jedi", "8 10 12 13 15 14", skills=["use-the-force"], feats=picks("force-training"))
    key = bench.do(None, "define-power", **FROST).key
    assert key in offered(bench, hero, "power-1")
    bench.do(hero, "choose", slot="power-1", key=key)
    bench.do(None, "archive-homebrew", key=key)
    assert bench.refused(hero, "choose", slot="power-2", key=key) == ["entry-archived"]
    assert (hero.sheet.powers, audit(hero.sheet, bench.ruleset)) == ({"power-1": key}, [])
