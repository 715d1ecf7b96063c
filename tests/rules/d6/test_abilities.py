import pytest

from tests.rules.d6.bench import Bench
from tests.rules.d6.species import EWOK, GAMORREAN, MON_CALAMARI, SULLUSTAN, WOOKIEE


@pytest.fixture
def bench():
    return Bench()


def code_of(bench, hero, **body):
    return str(bench.do(hero, "roll", entered={"total": 10}, **body).code)


@pytest.fixture
def raging(bench):
    hero = bench.hero(WOOKIEE)
    bench.do(hero, "set-species-state", ability="rage")
    return hero


def test_rage_takes_two_dice_from_all_but_strength_down_to_one_die(bench, raging):
    codes = [code_of(bench, raging, skill=skill) for skill in ("blaster", "search", "brawling")]
    assert codes == ["1D+2", "1D", "5D"]
    assert code_of(bench, raging, skill="blaster", actions=2) == "1D"


@pytest.mark.parametrize(("enemies", "code", "difficulty"), [(True, "1D+1", 15), (False, "2D+1", 10)])
def test_calming_down(bench, raging, enemies, code, difficulty):
    made = bench.do(raging, "calm-down", enemies_present=enemies, entered={"total": difficulty - 1})
    assert (str(made.code), made.difficulty, list(raging.sheet.species_states)) == (
        code,
        difficulty,
        ["rage"],
    )
    bench.do(raging, "add-character-point", 2, roll=made.id, spent=0)
    assert not raging.sheet.species_states


def test_only_the_gm_ends_a_rage_without_a_roll(bench, raging):
    end = {"ability": "rage", "active": False}
    assert bench.refused(raging, "set-species-state", by_gm=False, **end) == ["must-calm-down"]
    bench.do(raging, "set-species-state", **end)
    assert bench.refused(raging, "calm-down") == ["not-raging"]
    assert bench.refused(bench.hero(), "set-species-state", ability="rage") == ["unknown-species-state"]


def test_the_air_is_moist_or_dry_and_spares_the_mind(bench):
    hero = bench.hero(MON_CALAMARI)
    for air, code in (("moist-air", "4D"), ("dry-air", "2D")):
        bench.do(hero, "set-species-state", ability=air)
        assert [code_of(bench, hero, skill=skill) for skill in ("dodge", "astrogation")] == [code, "3D"]


@pytest.mark.parametrize(
    ("build", "circumstance", "trait", "plain", "claimed"),
    [
        (WOOKIEE, "claws", {"skill": "climbing-jumping"}, "5D", "7D"),
        (EWOK, "smell", {"skill": "search"}, "4D", "5D"),
        (SULLUSTAN, "enhanced-senses", {"attribute": "perception"}, "3D", "5D"),
        (SULLUSTAN, "enhanced-senses", {"skill": "search"}, "3D", "5D"),
        (SULLUSTAN, "enhanced-senses", {"skill": "con"}, "3D", "3D"),
        (SULLUSTAN, "location-sense", {"skill": "astrogation"}, "4D", "5D"),
    ],
)
def test_a_circumstance_counts_when_claimed(bench, build, circumstance, trait, plain, claimed):
    hero = bench.hero(build)
    assert code_of(bench, hero, **trait) == plain
    assert code_of(bench, hero, circumstances=[circumstance], **trait) == claimed


def test_an_item_must_be_owned_counts_once_and_is_not_doubled(bench):
    look = {"skill": "search", "circumstances": ["macrobinoculars"]}
    assert bench.refused(bench.hero(gear={}), "roll", **look) == ["unknown-circumstance"]
    hero = bench.hero(gear={key: {"item": "macrobinoculars"} for key in "ab"})
    bench.do(hero, "spend-force-point")
    assert [code_of(bench, hero, **look) for _ in range(2)] == ["9D", "6D"]


def test_a_gamorrean_retries_failed_stamina_once(bench):
    def roll(hero, skill, total):
        return bench.do(hero, "roll", skill=skill, difficulty=15, entered={"total": total}).id

    hero, human = bench.hero(GAMORREAN), bench.hero()
    again = bench.do(hero, "retry-roll", 2, 2, 2, 2, 2, roll=roll(hero, "stamina", 14))
    assert (again.total, again.difficulty) == (10, 15)
    for spent in (again.id, roll(hero, "stamina", 15), roll(hero, "lifting", 5)):
        assert bench.refused(hero, "retry-roll", roll=spent) == ["no-retry"]
    assert bench.refused(human, "retry-roll", roll=roll(human, "stamina", 5)) == ["no-retry"]


def test_rage_adds_two_dice_to_brawling_damage_alone(bench, raging):
    raging.update(gear={"gun": {"item": "blaster-pistol"}})
    dealt = [bench.do(raging, "roll-damage", possession=one, entered={"total": 9}) for one in (None, "gun")]
    assert [str(one.code) for one in dealt] == ["7D", "4D"]
