from tests.cast import add_saga_hero
from tests.rules.saga.bench import SOLDIER, picks
from tests.rules.saga.homebrew.saga_samples import FROST, IRON_HIDE, STRAFE, TRACKER


def set_destiny(cast):
    return {"text": "Bring down the Moff"}


def spend_destiny(cast):
    return {"use": "force-points"}


def activate(cast):
    return {"ability": "fight-defensively"}


def unleash(cast):
    profile = SOLDIER | {"feats": SOLDIER["feats"] + picks("unleashed")}
    return add_saga_hero(cast.ana, cast.campaign, "Dara Venn", profile), {"ability": "charge"}


def define_feat(cast):
    return IRON_HIDE


def define_talent(cast):
    return TRACKER


def define_power(cast):
    return FROST


def define_unleashed(cast):
    return STRAFE


def archive_homebrew(cast):
    return cast.gm.do(cast.campaign, "define-feat", **IRON_HIDE)["result"]


def restore_homebrew(cast):
    entry = archive_homebrew(cast)
    cast.gm.do(cast.campaign, "archive-homebrew", **entry)
    return entry
