from tests.cast import codes


def choices(person, character):
    return person.get(f"characters/{character.id}/saga/choices/")


def level_up(cast, experience=6000):
    cast.gm.do(cast.kael, "correct", experience=experience, reason="A long siege")
    return cast.ana.do(cast.kael, "level-up", character_class="soldier")


def test_choices_name_what_is_missing(saga_cast):
    listed = choices(saga_cast.ana, saga_cast.kael).json()
    options = {
        one["key"]: one for slot in listed["slots"] if slot["id"] == "feat-3" for one in slot["options"]
    }
    assert options["cleave"]["unmet"] == ["Power Attack"]
    assert options["weapon-focus"]["choices"] == ["simple", "pistols", "rifles"]
    assert listed["level_up_refusal"] == "Level 4 needs 6000 XP."
    assert listed["next_levels"][0] == {
        "character_class": "soldier",
        "class_level": 4,
        "hit_die": 10,
        "hit_points": 8,
        "gains": {"base_attack": 1, "reflex": 1, "fortitude": 1, "will": 1},
        "slots": ["ability", "ability", "bonus-feat"],
    }
    assert choices(saga_cast.ben, saga_cast.kael).status_code == 403


def test_a_d6_hero_has_no_saga_choices(cast):
    assert codes(choices(cast.ana, cast.kael)) == ["other-system"]


def test_a_level_is_undone_only_after_what_rests_on_it(saga_cast):
    ana, kael = saga_cast.ana, saga_cast.kael
    fourth = level_up(saga_cast, 10000)
    feat = ana.do(kael, "choose", slot="bonus-feat-4", key="toughness")
    assert codes(ana.undo(fourth)) == ["undo-breaks"]
    assert ana.undo(feat).status_code == 200
    fifth = ana.do(kael, "level-up", character_class="scout")
    assert codes(ana.undo(fourth)) == ["undo-breaks"]
    assert [ana.undo(event).status_code for event in (fifth, fourth)] == [200, 200]
    assert (ana.sheet(kael)["level"], ana.sheet(kael)["force_points"]) == (3, 6)


def test_a_prerequisite_is_not_undone_from_under_its_feat(saga_cast):
    first = saga_cast.ana.do(saga_cast.kael, "choose", slot="feat-1", key="power-attack")
    saga_cast.ana.do(saga_cast.kael, "choose", slot="feat-3", key="cleave")
    assert codes(saga_cast.ana.undo(first)) == ["undo-breaks"]


def test_the_dialog_offers_classes_then_the_open_slots(saga_cast):
    url = f"/characters/{saga_cast.kael.id}/sheet/"
    assert "Which class for level 4?" in saga_cast.gm.page(f"{url}level-up/?level=4")
    assert "Which class" not in saga_cast.ana.page(f"{url}level-up/?level=4")
    level_up(saga_cast)
    assert "14 → 15" in saga_cast.ana.page(f"{url}level-up/?slot=ability-4-1")
    assert "Ability increase ×2" in saga_cast.ana.page(f"{url}advance/")
    assert "Still to choose" not in saga_cast.ben.page(f"{url}advance/")
