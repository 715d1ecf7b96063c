from rules.saga.derive import derive
from rules.saga.progression.audit import audit
from tests.rules.saga.bench import picks
from tests.rules.saga.progression.builds import feats_of, open_ids, seated


def test_a_correction_needs_a_reason_and_a_change():
    bench, hero = seated()
    assert bench.refused(hero, "correct", credits=5) == ["gm-reason-needed"]
    assert bench.refused(hero, "correct", force_points=5, reason="Typo") == ["correction-changes-nothing"]
    assert bench.refused(hero, "correct", feat="weapon-focus", reason="Typo") == ["needs-a-choice"]


def test_figures_are_told_before_and_after():
    bench, hero = seated()
    bench.do(hero, "correct", abilities={"con": 16}, max_hit_points=40, reason="Typo")
    assert derive(hero.sheet, bench.ruleset).max_hit_points == 40
    assert "Constitution 13 → 16, Maximum hit points 33 → 40" in bench.feed[-1]


def test_a_gift_takes_no_slot_and_a_removal_reopens_one():
    bench, hero = seated(feats=picks("dodge", "toughness"))
    bench.do(hero, "correct", feat="dodge", remove=True, reason="Retrained")
    bench.do(hero, "correct", feat="power-attack", reason="A gift")
    assert "feat-1" in open_ids(bench, hero)
    assert feats_of(hero) & {"dodge", "power-attack"} == {"power-attack"}


def test_a_missing_prerequisite_is_flagged_until_it_is_waived():
    bench, hero = seated()
    bench.do(hero, "correct", feat="cleave", reason="A gift")
    assert "Cleave requires Power Attack." in bench.feed[-1]
    assert len(audit(hero.sheet, bench.ruleset)) == 1
    assert bench.do(hero, "waive", reason="A gift").count == 1
    assert audit(hero.sheet, bench.ruleset) == []


def test_a_level_is_taken_off_with_its_choices():
    bench, hero = seated(then=["soldier"] * 2)
    before = hero.sheet
    bench.do(hero, "level-up", character_class="soldier")
    bench.do(hero, "choose", slot="ability-4-1", key="str")
    bench.do(hero, "choose", slot="bonus-feat-4", key="toughness")
    bench.do(hero, "correct", remove_level=True, reason="Wrong class")
    assert hero.sheet == before.but(experience=6000, force_points=7)
