def _jedi(cast):
    cast.gm.do(cast.kael, "correct", reason="Taught", force_sensitive=True, skill="control", code="4D")
    cast.gm.do(cast.kael, "correct", reason="Taught", skill="sense", code="4D")
    cast.gm.do(cast.kael, "correct", reason="Taught", power="lightsaber-combat")


def _dice(*skills):
    return {skill: {"total": 20} for skill in skills}


def use_power(cast):
    _jedi(cast)
    return {"power": "lightsaber-combat", "entered_by_skill": _dice("control", "sense")}


def continue_power(cast):
    cast.ana.do(cast.kael, "use-power", **use_power(cast), over_rounds=True)
    return {"entered": {"total": 20}}


def abandon_power(cast):
    continue_power(cast)
    return {}


def drop_power(cast):
    cast.ana.do(cast.kael, "use-power", **use_power(cast))
    return {"power": "lightsaber-combat"}


def set_lightsaber_damage(cast):
    drop_power(cast)
    return {"control": "-1D"}
