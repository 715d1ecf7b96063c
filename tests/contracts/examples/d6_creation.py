from tests.cast import add_hero
from tests.rules.d6.bench import JEDI, SMUGGLER


def _unfinished(cast):
    return add_hero(cast.ana, cast.campaign, "Rook", JEDI | {"powers": []})


def place_skill_dice(cast):
    return _unfinished(cast), {"skill": "blaster", "dice": "1D"}


def place_specialization(cast):
    return _unfinished(cast), {"skill": "blaster", "name": "Pistol"}


def place_power(cast):
    return _unfinished(cast), {"power": "telekinesis"}


def correct(cast):
    return {"skill": "dodge", "code": "6D", "credits": 20, "reason": "Misread"}


def waive(cast):
    veteran = add_hero(cast.ana, cast.campaign, "Rook", SMUGGLER | {"existing": {"character_points": 30}})
    return veteran, {"reason": "A veteran"}
