import pytest

from rules.d6.advancement.summary import purchase_views
from tests.rules.d6.bench import JEDI, Bench

TEN = {"total": 10}


@pytest.fixture
def bench():
    return Bench()


@pytest.fixture
def kael(bench):
    return bench.hero(character_points=100)


def waiting(hero):
    return [(one.key, one.days_left) for one in purchase_views(hero.sheet)]


def test_trainings_follow_one_another_and_the_gain_comes_at_the_end(bench, kael):
    bench.do(kael, "raise-skill", skill="blaster")
    bench.do(kael, "raise-skill", skill="dodge")
    bench.do(None, "pass-time", days=9)
    assert (waiting(kael), kael.sheet.skills["blaster"]) == ([("blaster", 1), ("dodge", 8)], 6)
    bench.do(None, "pass-time", days=3)
    assert (waiting(kael), kael.sheet.skills["blaster"]) == ([("dodge", 6)], 7)
    assert "Kael advances: Blaster 5D+2 · training over" in bench.feed


def test_training_pauses_for_an_adventure_and_is_not_bought_twice(bench, kael):
    bench.do(kael, "raise-skill", skill="blaster")
    bench.do(None, "start-adventure")
    bench.do(None, "pass-time", days=30)
    bench.do(None, "end-adventure")
    assert waiting(kael) == [("blaster", 10)]
    assert bench.refused(kael, "raise-skill", skill="blaster") == ["advance-under-way"]


def test_a_paused_training_keeps_its_days(bench, kael):
    bench.do(kael, "raise-skill", skill="blaster")
    dodge = bench.do(kael, "raise-skill", skill="dodge").purchase
    bench.do(None, "pass-time", days=4)
    bench.do(kael, "prioritize-training", purchase=dodge)
    bench.do(None, "pass-time", days=1)
    assert waiting(kael) == [("dodge", 7), ("blaster", 6)]


def test_points_shorten_a_training_under_way_and_cancelling_returns_them_all(bench, kael):
    start = kael.sheet
    purchase = bench.do(kael, "raise-skill", skill="blaster").purchase
    bench.do(None, "pass-time", days=4)
    bench.do(kael, "shorten-training", purchase=purchase, points=5)
    assert (waiting(kael), kael.sheet.character_points) == ([("blaster", 1)], 90)
    assert bench.refused(kael, "shorten-training", purchase=purchase) == ["training-at-floor"]
    bench.do(kael, "cancel-training", purchase=purchase)
    assert (kael.sheet.character_points, kael.sheet.advancement) == (100, start.advancement)


def test_only_what_the_last_adventure_used_needs_no_training(bench, kael):
    bench.do(None, "start-adventure")
    bench.do(kael, "roll", skill="astrogation", entered=TEN)
    bench.do(None, "end-adventure")
    bench.do(kael, "roll", skill="dodge", entered=TEN)
    bench.do(None, "start-adventure")
    for skill in ("blaster", "con"):
        bench.do(kael, "roll", skill=skill, entered=TEN)
    bench.do(None, "end-adventure")
    days = {
        skill: bench.do(kael, "raise-skill", skill=skill).days
        for skill in ("astrogation", "dodge", "blaster", "con")
    }
    assert days == {"astrogation": 8, "dodge": 8, "blaster": 0, "con": 0}
    assert bench.do(kael, "learn-specialization", skill="blaster", name="Pistol").stage == "done"


def test_use_waives_nothing_for_force_or_advanced_skills(bench):
    hero = bench.hero(JEDI, character_points=9, skills={"medicine": 3})
    for skill in ("sense", "medicine"):
        bench.do(hero, "roll", skill=skill, entered=TEN)
    bench.do(None, "end-adventure")
    assert [bench.do(hero, "raise-skill", skill=skill).days for skill in ("sense", "medicine")] == [4, 28]


def test_a_secret_roll_leaves_no_trace(bench, kael):
    start = kael.sheet
    bench.do(None, "party-roll", 2, 2, 2, skill="search", secret=True)
    assert kael.sheet == start


def test_the_attribute_roll_waits_for_the_end_of_training(bench, kael):
    assert bench.refused(kael, "raise-attribute", attribute="strength", entered=TEN) == [
        "attribute-roll-comes-later"
    ]
    purchase = bench.do(kael, "raise-attribute", attribute="strength", extra_points=10).purchase
    assert bench.refused(kael, "roll-attribute-raise", purchase=purchase) == ["purchase-has-moved-on"]
    bench.do(None, "pass-time", days=410)
    dice = {"entered": {"total": 11}, "entered_maximum": TEN}
    assert bench.do(kael, "roll-attribute-raise", purchase=purchase, **dice).roll.refund == 15
    assert (waiting(kael), kael.sheet.character_points) == ([], 75)


def test_a_price_stays_what_it_was_when_the_gm_approves():
    bench = Bench(training=False, purchase_approval=True)
    hero = bench.hero(character_points=9)
    bench.do(None, "start-adventure")
    blaster = bench.do(hero, "raise-skill", skill="blaster", by_gm=False).purchase
    dodge = bench.do(hero, "raise-skill", skill="dodge", by_gm=False).purchase
    assert (hero.sheet.character_points, hero.sheet.skills["blaster"]) == (0, 6)
    bench.do(hero, "correct", attribute="dexterity", code="4D+1", reason="Misread")
    bench.do(hero, "approve-purchase", purchase=blaster)
    bench.do(hero, "decline-purchase", purchase=dodge)
    assert (hero.sheet.character_points, hero.sheet.skills["blaster"], hero.sheet.skills["dodge"]) == (
        4,
        7,
        3,
    )


def test_a_gain_that_has_lost_its_footing_is_refunded(bench):
    hero = bench.hero(skills={"first-aid": 7})
    bench.do(hero, "raise-skill", skill="medicine")
    bench.do(hero, "correct", skill="first-aid", code="4D", reason="Misread")
    bench.do(None, "pass-time", days=28)
    assert ("medicine" in hero.sheet.skills, hero.sheet.character_points, waiting(hero)) == (False, 5, [])


def test_turning_training_off_ends_it_with_the_next_day(bench, kael):
    bench.do(kael, "raise-move")
    bench.do(None, "change-settings", training=False)
    bench.do(None, "pass-time")
    assert kael.sheet.move == 11
