"""The soldier has 48 hit points and a threshold of 17."""

from rules.saga import defenses
from rules.saga.figures import Figures
from tests.rules.saga.bench import Bench


def wounded(bench, *hits):
    hero = bench.hero()
    for damage in hits:
        bench.do(hero, "take-damage", damage_total=damage)
    return hero


def state(bench, hero):
    return defenses.hit_points(Figures(hero.sheet, bench.ruleset)), hero.sheet.health.unconscious


def test_a_level_adds_its_hit_points_to_the_wounded():
    bench = Bench()
    hero = wounded(bench, 16)
    bench.do(hero, "level-up", character_class="soldier")
    assert state(bench, hero) == (32 + 8, False)


def test_a_higher_maximum_leaves_the_fallen_at_zero():
    bench = Bench()
    hero = wounded(bench, 16, 16, 16)
    bench.do(hero, "level-up", character_class="soldier")
    assert state(bench, hero) == (0, True)
    bench.do(hero, "choose", slot="bonus-feat-4", key="toughness")
    assert state(bench, hero) == (0, True)
    bench.do(hero, "correct", max_hit_points=90, reason="Typo")
    assert state(bench, hero) == (0, True)
    bench.do(hero, "heal", amount=5)
    assert state(bench, hero) == (5, False)


def test_a_lower_maximum_leaves_the_last_hit_point():
    bench = Bench()
    hero = wounded(bench, 16, 16)
    bench.do(hero, "correct", max_hit_points=20, reason="Typo")
    assert state(bench, hero) == (1, False)
    bench.do(hero, "heal", amount=5)
    assert state(bench, hero) == (6, False)


def test_so_does_a_homebrew_feat_that_is_rewritten():
    bench, feat = Bench(), {"name": "Bulk", "bonuses": [{"target": "hit-points", "value": 10}]}
    key, hero = bench.do(None, "define-feat", **feat).key, wounded(bench, 16, 16)
    bench.do(hero, "correct", feat=key, reason="A gift")
    bench.do(hero, "take-damage", damage_total=16)
    bench.do(None, "define-feat", **feat | {"key": key, "bonuses": []})
    assert state(bench, hero) == (1, False)
    bench.do(hero, "take-damage", damage_total=1)
    assert state(bench, hero) == (0, True)
