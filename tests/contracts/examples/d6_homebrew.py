from tests.rules.d6.homebrew.samples import SLING, SPECIES, VISION, WEAVING


def define_species(cast):
    return SPECIES


def define_skill(cast):
    return WEAVING


def define_power(cast):
    return VISION


def define_item(cast):
    return SLING


def archive_homebrew(cast):
    return cast.gm.do(cast.campaign, "define-skill", **WEAVING)["result"]


def restore_homebrew(cast):
    entry = archive_homebrew(cast)
    cast.gm.do(cast.campaign, "archive-homebrew", **entry)
    return entry
