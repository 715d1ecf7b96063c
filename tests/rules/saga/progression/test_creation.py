import pytest

from rules.saga.derive import derive
from rules.saga.progression.audit import audit
from rules.saga.progression.build import SagaBuild
from rules.saga.progression.creation import budgets_of, check_build, create
from rules.systems import PHRASEBOOK
from tests.rules.saga.bench import SOLDIER, Bench, picks, scores
from tests.rules.saga.progression.builds import build, feats_of, open_ids, seated

RULES = Bench().ruleset


def faults(one, ruleset=RULES):
    found = check_build(one, ruleset)
    PHRASEBOOK.word([wrong.message for wrong in found], "fr")
    return [(wrong.code, wrong.field) for wrong in found]


@pytest.mark.parametrize(
    ("character_class", "hit_points", "skills", "credits"),
    [
        ("jedi", 31, 4, 750),
        ("noble", 19, 8, 3000),
        ("scoundrel", 19, 6, 1875),
        ("scout", 25, 7, 1875),
        ("soldier", 31, 5, 1875),
    ],
)
def test_a_first_level_human_with_con_13_and_int_12(character_class, hit_points, skills, credits):
    bench, hero = seated(character_class)
    view = derive(hero.sheet, RULES)
    assert (view.max_hit_points, view.credits, view.force_points) == (hit_points, credits, 5)
    assert len(open_ids(bench, hero, "skill")) == skills
    assert open_ids(bench, hero)[skills:] == ["feat-1", "species-feat-1-1", "talent-1"]


@pytest.mark.parametrize(
    ("method", "abilities", "codes"),
    [
        ("point-buy", "18 16 8 8 8 8", ["points-overspent"]),
        ("point-buy", "18 15 9 8 8 8", []),
        ("point-buy", "17 17 7 8 8 8", ["score-out-of-range", "points-overspent"]),
        ("array", "8 10 12 13 14 15", []),
        ("array", "15 15 13 12 10 8", ["not-the-array"]),
        ("rolled", "18 18 18 18 18 3", []),
        ("rolled", "13 13 13 13 13 13", ["roll-scores-again"]),
        ("rolled", "14 8 8 10 10 10", ["roll-scores-again"]),
        ("rolled", "19 10 10 10 10 10", ["score-out-of-range"]),
    ],
)
def test_scores_follow_their_method(method, abilities, codes):
    assert [code for code, _ in faults(build(abilities=abilities, method=method))] == codes


def test_the_table_sets_the_point_budget():
    assert faults(build(abilities="18 16 10 8 8 8"), Bench(ability_points=28).ruleset) == []


def test_the_species_adjusts_the_scores_afterwards():
    _, hero = seated(abilities="18 8 15 8 8 9", species="wookiee")
    assert hero.sheet.abilities == scores("22 6 17 8 6 7")


def test_one_skill_is_always_trained():
    bench, hero = seated("jedi", "15 14 13 8 10 12", species="gamorrean")
    assert open_ids(bench, hero, "skill") == ["skill-1"]


def test_a_primitive_soldier_starts_without_blasters():
    _, hero = seated(species="gamorrean")
    assert feats_of(hero) == {
        "armor-proficiency-light",
        "armor-proficiency-medium",
        "weapon-proficiency:simple",
        "improved-damage-threshold",
    }


def test_conditional_starting_feats_need_their_conditions():
    assert "linguist" not in feats_of(seated("noble")[1])
    assert "linguist" in feats_of(seated("noble", "15 14 12 13 10 8")[1])
    assert "shake-it-off" in feats_of(seated("scout", skills=["endurance"])[1])
    bench, scout = seated("scout")
    assert "shake-it-off" not in feats_of(scout)
    bench.do(scout, "choose", slot="skill-1", key="endurance")
    assert "shake-it-off" in feats_of(scout)


def test_a_jedi_owns_a_lightsaber_and_pays_for_the_rest():
    _, hero = seated("jedi", gear=["knife", "knife"], credits=300)
    assert {(one.item, one.quantity) for one in hero.sheet.gear.values()} == {("lightsaber", 1), ("knife", 2)}
    assert hero.sheet.credits == 250


@pytest.mark.parametrize(
    ("destiny", "setting", "points"), [("Free Kessel", True, 1), ("", True, 0), ("Free Kessel", False, 0)]
)
def test_a_destiny_point_needs_a_destiny_and_the_setting(destiny, setting, points):
    assert seated(destiny=destiny, settings={"destiny": setting})[1].sheet.destiny_points == points


def test_every_violation_is_told_at_once():
    wrong = build(
        skills=["stealth", "climb", "climb"],
        feats=picks("cleave", "weapon-focus", "toughness"),
        talent={"key": "sneak-attack"},
        powers=["unheard-of"],
        gear=["blaster-rifle"] * 4,
        credits=3001,
    )
    assert faults(wrong) == [
        ("saga-too-many-credits", "credits"),
        ("saga-gear-overspent", "gear"),
        ("prerequisites-unmet", "skills.0"),
        ("already-taken", "skills.1"),
        ("prerequisites-unmet", "feats.0"),
        ("needs-a-choice", "feats.1"),
        ("no-slot-for", "feats.2"),
        ("not-for-this-slot", "talent"),
        ("no-slot-for", "powers.0"),
    ]


def test_the_failing_prerequisites_are_named():
    (wrong,) = check_build(build(abilities="12 14 13 15 10 8", feats=picks("cleave")), RULES)
    assert PHRASEBOOK.word(wrong.message, "en") == "Cleave requires Strength 13, Power Attack."


def test_the_order_of_choices_within_a_level_does_not_matter():
    assert faults(build(skills=["use-the-force"], feats=picks("force-training", "force-sensitivity"))) == []


def test_an_empty_build_says_what_it_lacks():
    assert {code for code, _ in faults(SagaBuild(species="hutt"))} == {
        "not-in-catalogue",
        "score-missing",
        "class-missing",
    }
    assert budgets_of(SagaBuild(species="hutt"), RULES).ability_points.left == 25


def test_a_hero_of_a_higher_level_is_made_in_one_call():
    levels = [
        {"character_class": "soldier", "hit_points": 10, "bonus_feat": {"key": "toughness"}},
        {"character_class": "scout", "talent": {"key": "acute-senses"}, "feat": {"key": "dodge"}},
        {"character_class": "scout", "abilities": ["con", "str"]},
    ]
    view = derive(seated(levels=levels, destiny="Free Kessel")[1].sheet, RULES)
    # 30 + 10 + 5 + 5, with 2 a level for Constitution 14 and 1 for Toughness.
    assert (view.max_hit_points, view.base_attack, view.abilities["str"]) == (62, 3, 16)
    assert (view.experience, view.credits, view.force_points, view.destiny_points) == (6000, 24000, 7, 4)


def test_a_feat_cannot_lean_on_a_later_level():
    levels = [{"character_class": "soldier", "bonus_feat": {"key": "power-attack"}}]
    assert faults(build(feats=picks("cleave"), levels=levels)) == [("prerequisites-unmet", "feats.0")]


def test_a_nonheroic_picks_three_feats_and_has_no_talent_or_points():
    bench, hero = seated("nonheroic", species="rodian", destiny="Free Kessel", then=["nonheroic"] * 3)
    assert open_ids(bench, hero) == [
        "skill-1",
        "skill-2",
        "starting-feat-1-1",
        "starting-feat-1-2",
        "starting-feat-1-3",
        "feat-1",
        "feat-3",
        "ability-4-1",
    ]
    assert (hero.sheet.force_points, hero.sheet.destiny_points, hero.sheet.credits) == (0, 0, 0)
    body = {"slot": "starting-feat-1-1", "key": "weapon-proficiency", "choice": "lightsabers"}
    assert bench.refused(hero, "choose", **body) == ["not-for-this-slot"]


@pytest.mark.parametrize("hit_points", [3, 20, 48, 200])
def test_an_existing_hero_keeps_its_hit_points(hit_points):
    sheet = create(
        SagaBuild(existing=SOLDIER | {"hit_points": hit_points, "abilities": scores("9 9 6 9 9 9")}), RULES
    )
    assert derive(sheet, RULES).max_hit_points == hit_points


def test_an_existing_hero_is_taken_as_it_stands_and_audited():
    profile = SOLDIER | {
        "feats": SOLDIER["feats"] + picks("cleave", "dodge"),
        "talents": picks("armored-defense", "sneak-attack"),
        "force_points": 1,
    }
    bench = Bench()
    hero = bench.seat(create(SagaBuild(existing=profile), RULES), "Kael")
    assert (hero.sheet.force_points, hero.sheet.experience) == (1, 3000)
    assert [one.code for one in audit(hero.sheet, RULES)] == ["prerequisites-unmet", "surplus-talents"]
    assert open_ids(bench, hero) == ["species-feat-1-1", "feat-3", "talent-3"]
