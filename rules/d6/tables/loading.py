"""The tables of combat, craft and movement, loaded once for each `rules_text`."""

from functools import cache
from typing import Any

from rules.core.datafiles import overlaid, read_data
from rules.core.table import RulesText
from rules.d6.catalogue import DATA
from rules.d6.tables.combat import CombatTables
from rules.d6.tables.craft import CraftTables
from rules.d6.tables.movement import MovementTables


class ActionTables(CombatTables, CraftTables, MovementTables):
    pass


@cache
def action_tables(rules_text: RulesText = "table") -> ActionTables:
    data: dict[str, Any] = {}
    for name in ("combat", "craft", "movement", "astrogation"):
        data |= read_data(DATA / "tables" / f"{name}.yaml")
    if rules_text == "book":
        data = overlaid(data, read_data(DATA / "tables" / "book.yaml"))
    return ActionTables.model_validate(data)
