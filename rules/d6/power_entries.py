"""A Force power, as the catalogue describes it."""

from rules.core.model import Key
from rules.d6.entries import Entry, ForceSkillKey


class Power(Entry):
    skills: list[ForceSkillKey]
    requires: list[Key] = []
