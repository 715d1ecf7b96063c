"""The tables that are measured, set up through the API."""

from dataclasses import dataclass
from typing import Any

from benchmarks.harness import Person

PARTY = 6


@dataclass
class Table:
    title: str
    gm: Person
    player: Person
    campaign: str
    hero: str
    # The hero's usual roll: its route and its body.
    roll: tuple[str, dict[str, Any]]


def usual_table(url: str) -> Table:
    gm, players = Person(url, "gm"), [Person(url, f"player{seat}") for seat in range(PARTY)]
    campaign = gm.post("campaigns", name="Embers of Kessel", system="d6")
    archetypes = gm.get("/api/v1/rules/d6/archetypes/").json()["results"]
    heroes = []
    for player, archetype in zip(players, archetypes, strict=False):
        player.post("campaigns/join", invite_code=campaign["invite_code"])
        new = {"name": archetype["name"], "system": "d6", "campaign": campaign["id"]}
        heroes.append(player.post("characters", archetype=archetype["key"], **new)["id"])
    roll = {"skill": "dodge", "difficulty": "moderate"}
    for player, hero in list(zip(players, heroes, strict=True)) * 10:
        player.post(f"characters/{hero}/d6/roll", **roll)
    gm.post(f"characters/{heroes[0]}/d6/set-wound", wound="wounded")
    gm.post(f"characters/{heroes[1]}/d6/gain-dark-side-point", reason="Revenge")
    return Table(
        "D6, six new heroes",
        gm,
        players[0],
        campaign["id"],
        heroes[0],
        (f"characters/{heroes[0]}/d6/roll", roll),
    )


TABLES = [usual_table]
