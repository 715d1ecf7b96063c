def _fund(cast, character=None):
    cast.gm.do(character or cast.kael, "award", character_points=100)


def _bought(cast, command="raise-skill", **body):
    _fund(cast)
    return {"purchase": cast.ana.do(cast.kael, command, **body or {"skill": "blaster"})["result"]["purchase"]}


def _sensitive(cast):
    _fund(cast)
    cast.ana.do(cast.kael, "become-force-sensitive")


def raise_skill(cast):
    _fund(cast)
    return {"skill": "blaster", "teacher": True, "extra_points": 2}


def raise_specialization(cast):
    return {"specialization": "space-transports-yt-1300"}


def learn_specialization(cast):
    return {"skill": "blaster", "name": "Heavy pistol"}


def raise_attribute(cast):
    _fund(cast)
    cast.gm.do(cast.campaign, "change-settings", training=False)
    return {"attribute": "knowledge"}


def raise_move(cast):
    _fund(cast)
    return {}


def become_force_sensitive(cast):
    _fund(cast)
    return {}


def raise_force_skill(cast):
    _sensitive(cast)
    return {"skill": "sense", "teacher": True}


def learn_power(cast):
    _sensitive(cast)
    cast.ana.do(cast.kael, "raise-force-skill", skill="sense", teacher=True)
    cast.gm.do(cast.campaign, "pass-time", days=7)
    return {"power": "life-detection"}


def cancel_training(cast):
    return _bought(cast)


def shorten_training(cast):
    return _bought(cast) | {"points": 3}


def prioritize_training(cast):
    _bought(cast)
    return _bought(cast, skill="dodge")


def roll_attribute_raise(cast):
    body = _bought(cast, "raise-attribute", attribute="knowledge")
    cast.gm.do(cast.campaign, "pass-time", days=280)
    return body


def approve_purchase(cast):
    cast.gm.do(cast.campaign, "change-settings", purchase_approval=True)
    return _bought(cast)


def decline_purchase(cast):
    return approve_purchase(cast) | {"reason": "No teacher here"}
