from tests.cast import add_saga_hero
from tests.rules.saga.bench import KNIGHT

GRIP = {"power": "force-grip", "against": 12, "entered": {"d20": 14}}


def use_power(cast):
    return add_saga_hero(cast.ana, cast.campaign, "Ilo", KNIGHT | {"powers": ["force-grip"]}), GRIP


def _gripping(cast):
    jedi, body = use_power(cast)
    cast.ana.do(jedi, "use-power", **body)
    return jedi


def sustain_power(cast):
    return _gripping(cast), GRIP


def keep_concentration(cast):
    return _gripping(cast), {"power": "force-grip", "damage": 6, "entered": {"d20": 2}}


def regain_power(cast):
    return _gripping(cast), {"power": "force-grip"}
