def roll(cast):
    return {"skill": "perception", "difficulty": "tough"}


def roll_dice(cast):
    return {"code": "3d8+2"}


def set_favorite(cast):
    return {"skill": "perception"}
