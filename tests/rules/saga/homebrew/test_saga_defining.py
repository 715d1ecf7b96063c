import pytest

from rules.saga import defenses
from rules.saga.figures import Figures
from rules.saga.system import SAGA
from tests.rules.saga.bench import KNIGHT, SOLDIER, Bench, picks
from tests.rules.saga.homebrew.saga_samples import FROST, IRON_HIDE, STRAFE, TRACKER


@pytest.fixture
def bench():
    return Bench()


def with_feats(bench, *keys, profile=SOLDIER):
    return bench.hero(profile | {"feats": profile["feats"] + picks(*keys)})


def fortitude(bench, hero):
    return defenses.fortitude(Figures(hero.sheet, bench.ruleset)).total


def test_a_feats_bonus_follows_its_edits_and_survives_the_archive(bench):
    key = bench.do(None, "define-feat", **IRON_HIDE).key
    hero = with_feats(bench, key)
    assert fortitude(bench, hero) == 19
    assert key in bench.ruleset.catalogue.classes["soldier"].bonus_feats
    assert key not in Bench().ruleset.catalogue.classes["soldier"].bonus_feats
    bench.do(
        None, "define-feat", **IRON_HIDE | {"key": key, "bonuses": [{"target": "fortitude", "value": 3}]}
    )
    bench.do(None, "archive-homebrew", key=key)
    assert fortitude(bench, hero) == 20


def test_a_talent_adds_to_its_skill(bench):
    hero = bench.hero(SOLDIER | {"talents": picks(bench.do(None, "define-talent", **TRACKER).key)})
    assert bench.do(hero, "roll", 10, skill="survival").bonus == 1 + 2


def test_a_power_is_used_like_any_other(bench):
    key = bench.do(None, "define-power", **FROST).key
    hero = bench.hero(KNIGHT, powers={"first": key})
    # 12 + 8 reaches the second tier.
    bench.do(hero, "use-power", 12, 4, 4, 4, power=key)
    assert "12" in " ".join(bench.feed)


def test_an_unleashed_ability_needs_its_prerequisite_and_lasts_its_rounds(bench):
    key = bench.do(None, "define-unleashed", **STRAFE).key
    hero, jedi = with_feats(bench, "unleashed"), with_feats(bench, "unleashed", profile=KNIGHT)
    assert bench.refused(jedi, "unleash", ability=key) == ["saga-ability-needs"]
    bench.do(hero, "unleash", ability=key)
    rifle, bonuses = next(key for key, one in hero.sheet.gear.items() if one.item == "blaster-rifle"), []
    for _ in range(3):
        bonuses.append(bench.do(hero, "attack", 10, possession=rifle).bonus)
        bench.do(hero, "end-turn")
    assert bonuses == [9, 9, 5]
    bench.do(None, "archive-homebrew", key=key)
    assert bench.refused(hero, "unleash", ability=key) == ["saga-unknown-unleashed"]


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"name": "cleave"}, "homebrew-name-taken"),
        ({"needs": {"talents": [{"key": "nothing"}]}}, "homebrew-names-unknown"),
        ({"bonus_for": ["pirate"]}, "homebrew-names-unknown"),
        ({"bonuses": [{"target": "will"}]}, "saga-bonus-is-empty"),
        ({"bonuses": [{"target": "will", "d6": 1}]}, "saga-dice-only-on-damage"),
        ({"bonuses": [{"target": "will", "value": 1, "when": "aimed"}]}, "saga-circumstance-needs-a-roll"),
        ({"bonuses": [{"target": "attack", "value": 1, "scope": "climb"}]}, "saga-scope-does-not-fit"),
        ({"bonuses": [{"target": "attack", "value": 1, "scope": "chosen"}]}, "saga-scope-needs-a-choice"),
    ],
)
def test_a_slip_is_named(bench, change, code):
    assert bench.refused(None, "define-feat", **IRON_HIDE | change) == [code]


def test_prerequisites_neither_circle_nor_vanish(bench):
    feat = bench.do(None, "define-feat", **IRON_HIDE).key
    talent = bench.do(None, "define-talent", **TRACKER, needs={"feats": picks(feat)}).key
    circular = IRON_HIDE | {"key": feat, "needs": {"talents": picks(talent)}}
    assert bench.refused(None, "define-feat", **circular) == ["homebrew-circular"]
    assert bench.refused(None, "archive-homebrew", key=feat) == ["homebrew-needs-archived"]


def test_a_hero_carries_what_they_use_into_another_tables_archive(bench):
    key = bench.do(None, "define-feat", **IRON_HIDE).key
    bench.do(None, "define-talent", **TRACKER)
    table, _ = SAGA.carry_homebrew(with_feats(bench, key).sheet, bench.table, Bench().table, False)
    assert [(entry.key, entry.archived) for _, entry in table.homebrew.entries()] == [(key, True)]
