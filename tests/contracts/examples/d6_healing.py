from characters.models import Character
from rules.d6.gear.inventory import equipped


def _wound(cast, character, wound):
    cast.gm.do(character, "set-wound", wound=wound)


def heal_naturally(cast):
    _wound(cast, cast.kael, "wounded")
    cast.gm.do(cast.campaign, "pass-time", days=3)
    return {"entered": {"total": 7}}


def use_medpac(cast):
    kael = Character.objects.get(id=cast.kael.id)
    carrying = equipped(kael.state, cast.campaign.ruleset, {"medpac": 2})
    Character.objects.filter(id=kael.id).update(data=carrying.model_dump(mode="json"))
    _wound(cast, cast.selena, "wounded")
    return {"patient": cast.selena.id, "entered": {"total": 10}}


def give_first_aid(cast):
    _wound(cast, cast.selena, "mortally-wounded")
    return {"patient": cast.selena.id, "entered": {"total": 15}}


def use_bacta(cast):
    _wound(cast, cast.selena, "wounded")
    return {"patient": cast.selena.id, "entered": {"total": 31}}


def leave_bacta(cast):
    _wound(cast, cast.kael, "wounded")
    cast.ben.do(cast.selena, "use-bacta", patient=cast.kael.id, entered={"total": 31})
    return {}


def decide_survival(cast):
    _wound(cast, cast.kael, "mortally-wounded")
    cast.gm.do(cast.campaign, "pass-time")
    return {"survives": True}


def fall(cast):
    return {"meters": 12}
