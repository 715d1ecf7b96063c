"""The builder's starting gear."""

from collections import Counter

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from characters.building.names import both_names, by_name
from characters.building.saga.work import Context, Work, on_offer
from rules.core.phrases import signed
from rules.saga.drafting.paper import owned
from rules.saga.entries import SagaItem
from rules.saga.figures import Figures
from rules.saga.progression.budgets import credit_multiplier, credits_of
from rules.saga.weapons import wielded
from webcore.wording import word

SHELVES = {
    "ranged": gettext_lazy("Ranged weapons"),
    "melee": gettext_lazy("Melee weapons"),
    "explosive": gettext_lazy("Explosives"),
    "armor": gettext_lazy("Armour"),
    "gear": gettext_lazy("Equipment"),
}


def starting_gear(work: Work) -> Context:
    build, credits = work.build, credits_of(work.build, work.ruleset)
    counts = Counter(owned(work.existing) if work.existing else build.gear)
    shelves: dict[str, list[Context]] = {key: [] for key in SHELVES}
    for item in by_name(on_offer(work.catalogue.items, counts)):
        lacking = max(0, (item.cost or 0) - credits.left)
        shelves[_shelf(item)].append(
            {
                "key": item.key,
                "name": word(item.name),
                "search": both_names(item),
                "facts": _facts(work.figures, item),
                "cost": item.cost,
                "lacking": lacking,
                "owned": counts[item.key],
                "can_add": bool(work.existing) or (item.cost is not None and not lacking),
                "errors": work.errors[f"gear.{build.gear.index(item.key)}"] if item.key in build.gear else [],
            }
        )
    given = [] if work.existing else [key for one in work.figures.classes[:1] for key in one.starting_gear]
    return {
        "left": credits.left,
        "total": credits.total,
        "rolled": build.credits,
        "multiplier": 0 if work.existing or build.levels else credit_multiplier(build, work.ruleset),
        "given": word([work.catalogue.items[key].name for key in given]),
        "shelves": [
            {"key": key, "label": SHELVES[key], "rows": rows} for key, rows in shelves.items() if rows
        ],
        "chosen": [row for rows in shelves.values() for row in rows if row["owned"]],
        "errors": work.errors["gear"] + work.errors["credits"],
    }


def _shelf(item: SagaItem) -> str:
    if item.weapon:
        return "explosive" if item.weapon.burst else "melee" if item.weapon.melee else "ranged"
    return "armor" if item.armor else "gear"


def _facts(figures: Figures, item: SagaItem) -> str:
    """As this hero would use it."""
    if item.weapon:
        weapon = wielded(figures, item)
        facts, proficient = f"{signed(weapon.attack().total)} · {weapon.damage()}", weapon.proficient
    elif armor := item.armor:
        facts = _("Reflex %(reflex)s · Fortitude %(fortitude)s · max Dexterity %(dexterity)s") % {
            "reflex": signed(armor.reflex),
            "fortitude": signed(armor.fortitude),
            "dexterity": signed(armor.max_dex),
        }
        proficient = figures.feat_count(f"armor-proficiency-{armor.type}") > 0
    else:
        return word(item.description)
    return facts if proficient else " · ".join([facts, _("not proficient")])
