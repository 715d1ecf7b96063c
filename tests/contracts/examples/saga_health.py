from rules.core.phrases import Text
from rules.saga.effects import Effect
from tests.cast import add_saga_hero


def take_damage(cast):
    return {"damage_dice": "3d8+2", "reason": "A stormtrooper"}


def escape_death(cast):
    cast.gm.do(cast.kael, "take-damage", damage_total=100)
    return {}


def heal(cast):
    cast.gm.do(cast.kael, "take-damage", damage_total=10)
    return {"amount": 6}


def set_condition(cast):
    return {"steps": 3}


def add_persistent_condition(cast):
    return {"cause": "Poison", "steps": 2}


def lift_persistent_condition(cast):
    cast.gm.do(cast.kael, "add-persistent-condition", cause="Poison")
    return {"condition": next(iter(cast.gm.sheet(cast.kael)["persistent_conditions"]))}


def waking_check(cast):
    cast.gm.do(cast.kael, "set-condition", steps=5)
    return {}


def second_wind(cast):
    cast.gm.do(cast.kael, "take-damage", damage_total=30)
    return {}


def recover(cast):
    cast.gm.do(cast.kael, "set-condition", steps=2)
    return {}


def rest(cast):
    cast.gm.do(cast.kael, "take-damage", damage_total=20)
    return {"minutes": 480}


def end_effect(cast):
    rage = Effect(source="rage", name=Text.same("Rage"), lasts="rounds", rounds=3, steps_after=1)
    return add_saga_hero(cast.ana, cast.campaign, "Grakk", effects={"rage": rage}), {"effect": "rage"}


def end_turn(cast):
    cast.ana.do(cast.kael, "spend-force-point", use="A talent")
    return {}


def next_round(cast):
    return {}


def end_encounter(cast):
    return end_turn(cast)


def pass_time(cast):
    cast.gm.do(cast.kael, "take-damage", damage_total=20)
    return {"days": 2}


def spend_force_point(cast):
    return {"use": "Battle Meditation"}


def lower_dark_side_score(cast):
    cast.gm.do(cast.kael, "raise-dark-side-score")
    return {}


def raise_dark_side_score(cast):
    return {"amount": 2, "reason": "Struck down a prisoner"}
