def _hit(cast, margin, **body):
    cast.gm.do(cast.kael, "take-damage", damage_total=10 + margin, resistance_total=10, **body)


def roll(cast):
    return {"skill": "blaster", "difficulty": "moderate"}


def roll_dice(cast):
    return {"code": "3D+1"}


def party_roll(cast):
    return {"skill": "search", "secret": True}


def set_favorite(cast):
    return {"skill": "blaster"}


def set_actions(cast):
    return {"actions": 2}


def add_character_point(cast):
    return {"roll": cast.ana.do(cast.kael, "roll", skill="blaster")["result"]["id"], "spent": 0}


def choose_wild_one(cast):
    made = cast.ana.do(cast.kael, "roll", attribute="strength", entered={"wild": [1], "others": [4, 5]})
    return {"roll": made["result"]["id"], "effect": "drop"}


def award(cast):
    return {"character_points": 3, "credits": 100, "reason": "Kessel"}


def spend_character_points(cast):
    return {"amount": 2}


def spend_force_point(cast):
    return {"reason": "The blast door"}


def end_force_point(cast):
    cast.ana.do(cast.kael, "spend-force-point", keep=True)
    return {}


def judge_force_point(cast):
    return {"point": cast.ana.do(cast.kael, "spend-force-point")["result"]["id"], "verdict": "evil"}


def warn_of_dark_side(cast):
    return {}


def gain_dark_side_point(cast):
    return {"reason": "Revenge"}


def dark_side_check(cast):
    cast.gm.do(cast.kael, "gain-dark-side-point")
    return {}


def atone(cast):
    cast.gm.do(cast.kael, "dark-side-check", **dark_side_check(cast))
    return {}


def take_damage(cast):
    return {"damage_total": 19, "resistance_total": 10}


def set_wound(cast):
    return {"wound": "wounded-twice"}


def rest_a_minute(cast):
    _hit(cast, 1)
    return {}


def wake_up(cast):
    _hit(cast, 9, stun=True)
    return {}


def death_roll(cast):
    _hit(cast, 15)
    return {}


def next_round(cast):
    _hit(cast, 1)
    return {}


def start_adventure(cast):
    return {"title": "The Kessel job"}


def end_adventure(cast):
    point = cast.ana.do(cast.kael, "spend-force-point")["result"]["id"]
    return {"character_points": 5, "heroes": {str(cast.kael.id): {"verdicts": {point: "heroic"}}}}


def change_settings(cast):
    return {"rules_text": "book"}


def pass_time(cast):
    _hit(cast, 1)
    return {"days": 3}
