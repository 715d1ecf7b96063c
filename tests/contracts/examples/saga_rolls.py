from tests.cast import add_saga_hero
from tests.rules.saga.bench import SOLDIER


def roll(cast):
    return {"skill": "perception", "difficulty": "tough"}


def roll_dice(cast):
    return {"code": "3d8+2"}


def set_favorite(cast):
    return {"skill": "perception"}


def _made(cast, character, command, **body):
    return cast.ana.do(character, command, **body)["result"]["id"]


def attack(cast):
    return {"possession": "given-0", "range": "short", "reflex": 14}


def roll_damage(cast):
    return {"roll": _made(cast, cast.kael, "attack", possession="given-0", entered={"d20": 15})}


def add_force_point(cast):
    return {"roll": _made(cast, cast.kael, "roll", skill="perception")}


def reroll(cast):
    rodian = add_saga_hero(cast.ana, cast.campaign, "Neesh", SOLDIER | {"species": "rodian"})
    return rodian, {"roll": _made(cast, rodian, "roll", skill="perception")}
