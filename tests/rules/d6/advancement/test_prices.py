import pytest

from rules.core.refusal import Refusal
from rules.d6.advancement.quotes import Buyer, quotes
from rules.d6.derive import derive
from tests.rules.d6.bench import JEDI, SMUGGLER, Bench

YT = "space-transports-yt-1300"
# The smuggler: DEX 3D+1, KNO 2D+1, MEC 3D+2, PER 3D, STR 3D, TEC 2D+2.
MEDIC = {"skills": {"first-aid": 7}}


def codes(bench, hero):
    view = derive(hero.sheet, bench.ruleset).model_dump(mode="json")
    specializations = {one["name"]: one["code"] for one in view["specializations"]}
    return (
        view["attributes"] | view["skills"] | view["force_skills"] | specializations | {"move": view["move"]}
    )


@pytest.fixture
def bench():
    return Bench(training=False)


@pytest.fixture
def kael(bench):
    return bench.hero(character_points=100)


def test_the_summary_raises_an_attribute_from_2d1_for_20(bench, kael):
    dice = {"entered": {"total": 9}, "entered_maximum": {"total": 9}}
    assert bench.do(kael, "raise-attribute", attribute="knowledge", **dice).cost == 20
    assert (codes(bench, kael)["knowledge"], kael.sheet.character_points) == ("2D+2", 80)


def test_the_summary_raises_a_skill_from_3d2_for_3(bench):
    hero = bench.hero(skills={"dodge": 1})
    assert bench.do(hero, "raise-skill", skill="dodge").cost == 3
    assert (codes(bench, hero)["dodge"], hero.sheet.character_points) == ("4D", 2)


def test_the_summary_raises_a_specialization_from_5d2_for_3(bench):
    hero = bench.hero(specializations={YT: {"skill": "space-transports", "name": "YT", "pips": 6}})
    assert bench.do(hero, "raise-specialization", specialization=YT).cost == 3
    assert (codes(bench, hero)["YT"], codes(bench, hero)["space-transports"]) == ("6D", "5D+2")


def test_the_summary_raises_move_from_10_for_10(bench, kael):
    assert (bench.do(kael, "raise-move").cost, kael.sheet.move) == (10, 11)


def test_sensitivity_costs_20_gives_a_force_point_and_takes_no_time():
    bench = Bench()
    hero = bench.hero(character_points=40, force_points=5)
    assert bench.do(hero, "become-force-sensitive").cost == 20
    assert (hero.sheet.force_sensitive, hero.sheet.force_points) == (True, 6)
    assert bench.refused(hero, "become-force-sensitive") == ["already-sensitive"]


def test_a_new_skill_costs_its_attributes_dice_and_starts_a_pip_over_it(bench, kael):
    assert bench.do(kael, "raise-skill", skill="security").cost == 2
    assert codes(bench, kael)["security"] == "3D"


@pytest.mark.parametrize(("skill", "cost", "code"), [("blaster", 3, "5D+2"), ("survival", 1, "2D+2")])
def test_a_new_specialization_starts_a_pip_over_its_skill(bench, kael, skill, cost, code):
    assert bench.do(kael, "learn-specialization", skill=skill, name="Désert").cost == cost
    assert codes(bench, kael)["Désert"] == code
    assert bench.refused(kael, "learn-specialization", skill=skill, name="desert") == ["specialization-owned"]
    assert bench.refused(kael, "raise-specialization", specialization=f"{skill}-desert") == ["already-raised"]


def test_a_skill_does_not_lift_its_specialization(bench, kael):
    bench.do(kael, "raise-skill", skill="space-transports")
    assert (codes(bench, kael)["space-transports"], codes(bench, kael)["YT-1300"]) == ("6D", "6D+2")


def test_an_attribute_lifts_skills_and_specializations_but_no_advanced_skill(bench):
    bacta = {"first-aid-bacta": {"skill": "first-aid", "name": "Bacta", "pips": 10}}
    hero = bench.hero(character_points=20, skills={"first-aid": 7, "medicine": 3}, specializations=bacta)
    bench.do(hero, "raise-attribute", 1, 1, 1, 2, 2, 2, 2, attribute="technical")
    assert [codes(bench, hero)[key] for key in ("first-aid", "Bacta", "medicine")] == ["5D+1", "6D+1", "1D"]


def test_rolling_over_the_maximum_refunds_half(bench, kael):
    roll = bench.do(kael, "raise-attribute", 4, 4, 3, 3, 3, 3, 3, attribute="dexterity").roll
    assert (roll.total, roll.maximum_total, roll.raised, roll.refund) == (13, 12, False, 15)
    assert (codes(bench, kael)["dexterity"], kael.sheet.character_points) == ("3D+1", 85)
    assert bench.refused(kael, "raise-attribute", attribute="dexterity") == ["already-raised"]


def test_the_species_maximum_can_be_passed(bench):
    hero = bench.hero(character_points=40, attributes=SMUGGLER["attributes"] | {"strength": "4D"})
    bench.do(hero, "raise-attribute", 2, 2, 2, 2, 3, 3, 3, 3, attribute="strength")
    assert (codes(bench, hero)["strength"], hero.sheet.character_points) == ("4D+1", 0)


def test_move_stops_at_the_species_maximum_and_an_npc_has_no_limits(bench):
    assert bench.refused(bench.hero(character_points=99, move=12), "raise-move") == ["move-at-maximum"]
    npc = bench.hero(is_npc=True, character_points=99, move=12)
    bench.do(npc, "raise-move")
    bench.do(npc, "raise-attribute", attribute="strength")
    assert (npc.sheet.move, codes(bench, npc)["strength"]) == (13, "3D+1")


def test_an_advanced_skill_needs_its_prerequisite_and_starts_at_1d(bench, kael):
    assert bench.refused(kael, "raise-skill", skill="medicine") == ["skill-prerequisite"]
    medic = bench.hero(**MEDIC)
    bench.do(medic, "raise-skill", skill="medicine")
    assert codes(bench, medic)["medicine"] == "1D"


def test_one_pip_for_each_skill_until_an_adventure_ends(bench, kael):
    for skill in ("blaster", "dodge", "astrogation"):
        bench.do(kael, "raise-skill", skill=skill, by_gm=False)
    assert bench.refused(kael, "raise-skill", skill="blaster") == ["already-raised"]
    bench.do(None, "end-adventure")
    bench.do(kael, "raise-skill", skill="blaster")
    assert (codes(bench, kael)["blaster"], kael.sheet.character_points) == ("6D", 100 - 5 - 4 - 4 - 5)


def test_only_the_gm_buys_during_an_adventure(bench, kael):
    bench.do(None, "start-adventure")
    assert bench.refused(kael, "raise-skill", skill="dodge", by_gm=False) == ["advance-between-adventures"]
    assert bench.do(kael, "raise-skill", skill="dodge").stage == "done"


def test_what_cannot_be_bought(bench, kael):
    assert bench.refused(bench.hero(character_points=4), "raise-skill", skill="blaster") == [
        "not-enough-character-points"
    ]
    assert bench.refused(kael, "raise-skill", skill="glider") == ["advance-not-offered"]
    assert bench.refused(kael, "raise-skill", skill="juggling") == ["unknown-skill"]
    assert bench.refused(kael, "raise-skill", skill="sense", teacher=True) == ["force-needs-sensitivity"]
    bench.do(kael, "set-wound", wound="dead")
    assert bench.refused(kael, "raise-skill", skill="dodge") == ["dead-cannot-advance"]


def test_a_force_skill_needs_a_teacher_and_brings_a_power(bench):
    hero = bench.hero(character_points=10, force_sensitive=True)
    assert bench.refused(hero, "raise-force-skill", skill="sense") == ["teacher-needed"]
    bench.do(hero, "raise-force-skill", skill="sense", teacher=True)
    assert codes(bench, hero)["sense"] == "1D"
    assert bench.refused(hero, "learn-power", power="life-sense") == ["power-needs-powers"]
    assert bench.refused(hero, "learn-power", power="telekinesis") == ["power-needs-skills"]
    assert bench.do(hero, "learn-power", power="life-detection").cost == 0
    assert bench.refused(hero, "learn-power", power="life-sense") == ["not-enough-character-points"]


@pytest.mark.parametrize(
    ("power", "picks", "cost", "left"),
    [
        ("concentration", {}, 5, {}),
        ("lightsaber-combat", {}, 10, {}),
        ("affect-mind", {}, 15, {}),
        ("concentration", {"sense": 1}, 5, {"sense": 1}),
        ("affect-mind", {"sense": 1}, 10, {}),
        ("lightsaber-combat", {"sense": 3, "alter": 1}, 0, {"sense": 1, "alter": 1}),
    ],
)
def test_a_power_counts_once_for_each_of_its_skills(power, picks, cost, left):
    bench = Bench()
    hero = bench.hero(JEDI, character_points=15, advancement={"power_picks": picks})
    assert bench.do(hero, "learn-power", power=power).cost == cost
    assert (power in hero.sheet.powers, hero.sheet.advancement.power_picks) == (True, left)


@pytest.mark.parametrize(
    ("command", "body", "sheet", "taught", "alone", "floor"),
    [
        ("raise-skill", {"skill": "blaster"}, {}, (5, 5), (5, 10), 1),
        ("raise-skill", {"skill": "con"}, {}, (3, 3), (3, 6), 1),
        ("raise-specialization", {"specialization": YT}, {}, (3, 3), (3, 6), 1),
        ("learn-specialization", {"skill": "dodge", "name": "Bolts"}, {}, (2, 2), (2, 4), 1),
        ("raise-skill", {"skill": "medicine"}, MEDIC, (2, 14), (2, 28), 7),
        ("raise-skill", {"skill": "medicine"}, {"skills": {"medicine": 8}}, (4, 28), (4, 56), 7),
        ("raise-attribute", {"attribute": "knowledge"}, {}, (20, 140), (20, 280), 7),
        ("raise-move", {}, {}, (10, 70), (10, 140), 7),
        ("raise-force-skill", {"skill": "sense"}, {}, (10, 7), None, 1),
        ("raise-force-skill", {"skill": "sense"}, {"force_skills": {"sense": "3D+1"}}, (3, 3), (6, 12), 1),
    ],
)
def test_the_books_points_days_and_floors(command, body, sheet, taught, alone, floor):
    bench = Bench()

    def buy(**terms):
        hero = bench.hero(character_points=500, force_sensitive=True, **sheet)
        bought = bench.do(hero, command, **body, **terms)
        return bought.cost, bought.days

    assert buy(teacher=True) == taught
    assert alone is None or buy() == alone
    spare = taught[1] - floor
    assert buy(teacher=True, extra_points=spare) == (taught[0] + spare, floor)
    with pytest.raises(Refusal) as caught:
        buy(teacher=True, extra_points=spare + 1)
    assert caught.value.codes == ["training-too-short"]


COMMANDS = {
    "attribute": ("raise-attribute", "attribute"),
    "skill": ("raise-skill", "skill"),
    "specialization": ("raise-specialization", "specialization"),
    "new-specialization": ("learn-specialization", "skill"),
    "move": ("raise-move", None),
    "force-sensitivity": ("become-force-sensitive", None),
    "force-skill": ("raise-force-skill", "skill"),
    "power": ("learn-power", "power"),
}


@pytest.mark.parametrize(("build", "points"), [(SMUGGLER, 25), (JEDI, 4)])
def test_every_quote_is_what_its_command_does(build, points):
    bench = Bench()
    hero = bench.hero(build, character_points=points)
    start = hero.sheet
    for offer in quotes(Buyer(hero, bench.ruleset, adventuring=False, by_gm=True)):
        hero.sheet = start
        command, field = COMMANDS[offer.kind]
        body = ({field: offer.key} if field else {}) | ({"name": "X"} if "new" in offer.kind else {})
        if offer.refusal:
            assert bench.refused(hero, command, **body) == [offer.refusal.code]
        else:
            assert bench.do(hero, command, **body).days == offer.days
            assert hero.sheet.character_points == points - offer.cost
