"""Plants one marker in every kind of secret that Ben, a player, must not learn."""

from characters.models import Character
from tests.cast import add_hero
from tests.rules.d6.bench import SMUGGLER

MARKER = "zqxsecret"


def plant_secrets(cast):
    _private_rolls(cast)
    _private_texts(cast)
    _cast_and_journal(cast)
    _hidden_characters(cast)


def _private_rolls(cast):
    cast.gm.undo(cast.gm.do(cast.campaign, "roll-dice", code="3D", label=MARKER, private=True))
    cast.ana.do(cast.campaign, "roll-dice", code="3D", label=MARKER, private=True)
    cast.gm.do(cast.campaign, "party-roll", skill="search", secret=True)


def _private_texts(cast):
    Character.objects.filter(id=cast.kael.id).update(background=MARKER, notes=MARKER)


def _cast_and_journal(cast):
    table = f"campaigns/{cast.campaign.id}"
    npc = Character.objects.get(
        id=cast.gm.post(f"{table}/cast/", {"npc": "thug", "name": MARKER}).json()["id"]
    )
    cast.gm.do(npc, "take-damage", damage_total=12, resistance_total=6, reason=MARKER)
    cast.gm.post(f"{table}/notes/", {"title": MARKER, "text": MARKER, "gm_only": True})
    cast.gm.do(cast.campaign, "end-adventure")
    cast.gm.post(f"{table}/adventures/1/note/")


def _hidden_characters(cast):
    build = SMUGGLER | {"specializations": [{"skill": "blaster", "name": MARKER}]}
    npc = add_hero(cast.gm, cast.campaign, "Agent", build)
    Character.objects.filter(id=npc.id).update(kind="npc", owner=None, name=MARKER)
    cast.gm.do(npc, "roll", specialization=f"blaster-{MARKER}")
    cast.gm.do(npc, "set-wound", wound="mortally-wounded")
    cast.gm.do(cast.campaign, "next-round")
    cast.gm.do(cast.selena, "roll", skill="sneak", opponent={"character": npc.id, "skill": "search"})
    cast.gm.do(cast.campaign, "change-settings", hero_approval=True)
    add_hero(cast.ana, cast.campaign, MARKER)
