"""The budgets that a builder keeps in view."""

from typing import Any


def meter(label: str, left: object, total: object, units_left: int, units: int) -> dict[str, Any]:
    tone = "dark" if units_left < 0 else "gold" if units_left else "ok"
    return {
        "label": label,
        "left": left,
        "total": total,
        "spent": units - units_left,
        "most": units or 1,
        "tone": tone,
    }


def number_meter(label: str, left: int, total: int) -> dict[str, Any]:
    return meter(label, str(left).replace("-", "−"), total, left, total)
