"""A hero's destiny, as it is stored."""

from rules.core.model import Frozen, Remark


class Destiny(Frozen):
    text: Remark = ""
    # The point that comes with a destiny is given once, however often the text changes.
    first_point_given: bool = False
    # Points that were spent and wait for the next damage roll, and for the next power.
    critical: bool = False
    enhanced_power: bool = False
