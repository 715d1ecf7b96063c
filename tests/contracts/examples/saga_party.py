def award(cast):
    return {"experience": 500, "force_points": -1, "credits": 200, "reason": "The refinery"}


def award_party(cast):
    return {"experience": 500, "force_points": 1}


def damage_party(cast):
    return {"damage_dice": "4d6", "reason": "Grenade"}


def heal_party(cast):
    cast.gm.do(cast.campaign, "damage-party", damage_total=10)
    return {"amount": 6}


def party_roll(cast):
    return {"skill": "perception", "difficulty": 15}


def start_adventure(cast):
    return {"title": "The refinery"}


def end_adventure(cast):
    return {"experience": 1000, "heroes": {str(cast.kael.id): {"credits": 50}}}


def change_settings(cast):
    return {"rules_text": "book", "ability_points": 28}


def edit_profile(cast):
    return {"class_levels": {"soldier": 4}, "hit_points": 60, "reason": "Copied from paper"}
