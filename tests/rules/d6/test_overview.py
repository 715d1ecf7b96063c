from rules.d6.overview import favorite_traits, trait_views
from tests.rules.d6.bench import JEDI, SMUGGLER, Bench


def codes_of(bench, hero):
    return {view.key: str(view.code) for view in trait_views(hero.sheet, bench.ruleset)}


def test_a_specialization_brings_its_untrained_skill_into_view_once():
    bench = Bench()
    hero = bench.hero(SMUGGLER | {"specializations": [{"skill": "bargain", "name": "Spice"}]})
    views = [view for view in trait_views(hero.sheet, bench.ruleset) if view.key.startswith("bargain")]
    assert [(view.key, str(view.code)) for view in views] == [("bargain", "3D"), ("bargain-spice", "4D")]


def test_force_skills_and_advanced_skills_are_listed_only_when_learned():
    bench = Bench()
    assert codes_of(bench, bench.hero(JEDI))["sense"] == "1D"
    assert not {"sense", "medicine"} & codes_of(bench, bench.hero()).keys()


def test_favorites_start_with_dodge_and_pass_over_what_was_lost():
    bench = Bench()
    pinned = [
        "attribute:perception",
        "skill:dodge",
        "specialization:gone",
        "force-skill:sense",
        "skill:medicine",
    ]
    hero = bench.hero(favorites=dict.fromkeys(pinned, True))
    assert [trait.key for trait in favorite_traits(hero.sheet, bench.ruleset)] == ["dodge", "perception"]
