import pytest

from rules.saga.derive import derive
from rules.saga.progression.audit import audit
from rules.saga.progression.options import open_slots, options_for
from rules.saga.progression.tables import experience_for
from tests.rules.saga.bench import Bench, picks
from tests.rules.saga.progression.builds import feats_of, open_ids, seated


@pytest.mark.parametrize(("level", "experience"), [(1, 0), (2, 1000), (5, 10000), (11, 55000), (20, 190000)])
def test_the_experience_table(level, experience):
    assert experience_for(level) == experience


def test_a_player_needs_the_experience_and_the_gm_grants_it():
    bench, hero = seated()
    hero.update(experience=999)
    assert bench.refused(hero, "level-up", character_class="soldier", by_gm=False) == [
        "level-needs-experience"
    ]
    assert bench.do(hero, "level-up", character_class="soldier").level == 2
    assert hero.sheet.experience == 1000
    assert bench.refused(hero, "level-up", character_class="soldier", level=2) == ["not-the-next-level"]


def test_hit_points_are_fixed_rolled_or_from_a_real_die():
    bench, hero = seated(settings={"real_dice": False})
    up = {"character_class": "soldier"}
    assert bench.do(hero, "level-up", **up).hit_points_gained == 7
    assert bench.do(hero, "level-up", 9, hit_points="rolled", **up).hit_points_gained == 10
    assert bench.do(hero, "level-up", die=2, **up).hit_points_gained == 3
    assert bench.refused(hero, "level-up", die=11, **up) == ["hit-die-too-high"]
    hero.update(experience=10000)
    assert bench.refused(hero, "level-up", die=2, by_gm=False, **up) == ["real-dice-off"]


def test_fault_a_second_class_gave_level_1_hp_and_more_trained_skills():
    bench, hero = seated(settings={"rules_text": "book"})
    skills = open_ids(bench, hero, "skill")
    assert (
        bench.do(hero, "level-up", 8, character_class="scout", hit_points="rolled").hit_points_gained == 8 + 1
    )
    assert open_ids(bench, hero, "skill") == skills


def test_a_new_class_gives_one_starting_feat_and_its_first_talent():
    bench, hero = seated("noble", then=["soldier"])
    assert open_ids(bench, hero)[-2:] == ["starting-feat-2-1", "talent-2"]
    assert bench.refused(hero, "choose", slot="starting-feat-2-1", key="toughness") == ["not-for-this-slot"]
    bench.do(hero, "choose", slot="starting-feat-2-1", key="armor-proficiency-light")
    bench.do(hero, "level-up", character_class="soldier")
    bench.do(hero, "choose", slot="bonus-feat-3", key="armor-proficiency-medium")
    assert "weapon-proficiency:rifles" not in feats_of(hero)


def test_no_starting_feat_is_owed_to_someone_who_has_them_all():
    bench, hero = seated(feats=picks("point-blank-shot"), then=["scoundrel"])
    assert open_ids(bench, hero, "starting-feat") == []


def test_base_attack_is_rounded_class_by_class():
    bench, hero = seated("noble", then=["noble", "scoundrel", "scoundrel", "scoundrel"])
    assert derive(hero.sheet, bench.ruleset).base_attack == 3


def test_a_level_resets_force_points_and_adds_a_destiny_point_up_to_the_level():
    bench, hero = seated("jedi", destiny="Free Kessel")
    hero.update(force_points=9)
    bench.do(hero, "level-up", character_class="jedi")
    assert (hero.sheet.force_points, hero.sheet.destiny_points) == (6, 2)
    bench.do(hero, "choose", slot="feat-1", key="force-boon")
    assert hero.sheet.force_points == 9
    hero.update(force_points=0, destiny_points=3)
    bench.do(hero, "level-up", character_class="jedi")
    assert (hero.sheet.force_points, hero.sheet.destiny_points) == (9, 3)


def test_increases_go_to_two_scores_and_act_backwards():
    bench, hero = seated(
        "jedi", "8 14 15 13 11 11", skills=["use-the-force"], feats=picks("force-training"), then=["jedi"] * 3
    )
    assert (len(open_ids(bench, hero, "skill")), len(open_ids(bench, hero, "power"))) == (3, 1)
    bench.do(hero, "choose", slot="ability-4-1", key="int")
    assert bench.refused(hero, "choose", slot="ability-4-2", key="int") == ["raised-twice"]
    bench.do(hero, "choose", slot="ability-4-2", key="wis")
    assert (len(open_ids(bench, hero, "skill")), len(open_ids(bench, hero, "power"))) == (4, 2)


def test_a_slot_filled_late_keeps_the_prerequisites_of_its_level():
    bench, hero = seated(then=["soldier"] * 5)
    double = {"key": "double-attack", "choice": "rifles"}
    assert bench.refused(hero, "choose", slot="feat-3", **double) == ["prerequisites-unmet"]
    bench.do(hero, "choose", slot="feat-6", **double)
    assert bench.refused(hero, "choose", slot="feat-6", key="dodge") == ["slot-not-open"]
    assert bench.refused(hero, "choose", slot="bonus-feat-6", **double) == ["already-taken"]


def test_force_talents_are_open_to_any_class_with_force_sensitivity():
    bench, hero = seated()
    trees = bench.ruleset.catalogue.trees

    def force_talents():
        slot = next(one for one in open_slots(hero.sheet, bench.ruleset) if one.kind == "talent")
        options = options_for(slot, hero.sheet, bench.ruleset)
        return [one for one in options if not one.unmet and not trees[one.entry.tree].heroic_class]

    assert not force_talents()
    bench.do(hero, "choose", slot="feat-1", key="force-sensitivity")
    assert force_talents()


@pytest.mark.parametrize("character_class", ["jedi", "noble", "scoundrel", "scout", "soldier", "nonheroic"])
def test_every_class_reaches_level_20_with_every_slot_filled(character_class):
    bench, hero = seated(character_class)
    for level in range(1, 21):
        if level > 1:
            bench.do(hero, "level-up", character_class=character_class)
        while slots := open_slots(hero.sheet, bench.ruleset):
            options = options_for(slots[0], hero.sheet, bench.ruleset)
            # The class must suffice, without the Force's talents.
            entry, _, choices = next(
                one for one in options if not one.unmet and one.entry.key != "force-sensitivity"
            )
            bench.do(hero, "choose", slot=slots[0].id, key=entry.key, choice=next(iter(choices), None))
    heroic = character_class != "nonheroic"
    assert len(hero.sheet.talents) == 10 * heroic
    assert sum(key.startswith(("feat-", "bonus-feat-")) for key in hero.sheet.feats) == 7 + 10 * heroic
    assert sum(hero.sheet.abilities.values()) == 72 + (10 if heroic else 5)
    assert audit(hero.sheet, bench.ruleset) == []
    assert bench.refused(hero, "level-up", character_class=character_class) == ["level-too-high"]


def test_a_profile_owes_only_the_choices_of_its_new_levels():
    bench = Bench()
    hero = bench.hero()
    before = set(open_ids(bench, hero))
    gained = bench.do(hero, "level-up", character_class="soldier")
    assert set(gained.open_slots) - before == {"ability-4-1", "ability-4-2", "bonus-feat-4"}
