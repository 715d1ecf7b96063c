def level_up(cast):
    cast.gm.do(cast.kael, "correct", experience=6000, reason="A long siege")
    return {"character_class": "scout", "hit_points": "rolled", "level": 4}


def choose(cast):
    return {"slot": "feat-3", "key": "weapon-focus", "choice": "rifles"}


def correct(cast):
    return {"reason": "A gift of the old master", "feat": "toughness", "abilities": {"str": 16}}


def waive(cast):
    cast.gm.do(cast.kael, "correct", feat="cleave", reason="Learned in the pits")
    return {"reason": "Learned in the pits"}
