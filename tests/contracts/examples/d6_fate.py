from tests.cast import add_hero
from tests.rules.d6.species import GAMORREAN, WOOKIEE


def set_destiny(cast):
    cast.gm.do(cast.campaign, "change-settings", destiny=True)
    return {"text": "To free Kessel"}


def spend_destiny(cast):
    cast.ana.do(cast.kael, "set-destiny", **set_destiny(cast))
    return {"use": "force-points"}


def set_lure(cast):
    return {"accepted": True}


def call_on_dark_side(cast):
    return {"means_harm": True}


def pay_dark_side(cast):
    cast.ana.do(cast.kael, "call-on-dark-side", entered={"total": 6})
    return {"attribute": "strength"}


def set_atonement(cast):
    cast.gm.do(cast.kael, "gain-dark-side-point")
    return {}


def return_to_light(cast):
    for _ in range(2):
        cast.gm.do(cast.kael, "gain-dark-side-point")
        cast.gm.do(cast.kael, "dark-side-check", entered={"total": 1})
    return {"reason": "Saved his son"}


def set_species_state(cast):
    return add_hero(cast.ana, cast.campaign, "Rorwa", WOOKIEE), {"ability": "rage"}


def calm_down(cast):
    wookiee, rage = set_species_state(cast)
    cast.ana.do(wookiee, "set-species-state", **rage)
    return wookiee, {"entered": {"total": 12}}


def retry_roll(cast):
    hero = add_hero(cast.ana, cast.campaign, "Grukk", GAMORREAN)
    failed = cast.ana.do(hero, "roll", skill="stamina", difficulty=20, entered={"total": 9})
    return hero, {"roll": failed["result"]["id"]}
