"""The small changes that a builder makes to a build."""

from typing import Annotated, Literal

from pydantic import Field

from rules.core.model import Count, Frozen, Key, Remark, Whole
from rules.core.refusal import refuse
from rules.saga.entries import Ability, Pick, Small
from rules.saga.progression.build import HitDie, Method
from rules.saga.sheet import MAX_LEVEL, Score

MAX_LISTED = 200
MAX_FEATS = 20

Level = Annotated[int, Field(ge=1, le=MAX_LEVEL), Whole]
PickKind = Literal["starting-feat", "feat", "talent", "power"]


class SagaDraftPick(Pick):
    kind: PickKind

    @property
    def pick(self) -> Pick:
        return Pick(key=self.key, choice=self.choice)


class SagaPaperFigures(Frozen):
    """Null brings back the usual figure for the level."""

    hit_points: Annotated[int, Field(ge=1, le=10_000), Whole] | None = Field(None, description="The maximum.")
    experience: Count | None = None
    force_points: Count | None = None
    destiny_points: Count | None = None
    dark_side_score: Count | None = None
    credits: Count | None = None


class SagaEdit(Frozen):
    """Changes to a draft, applied in this order. They may leave it illegal: its violations say how."""

    species: Key | None = None
    character_class: Key | None = Field(None, description="Of level 1.")
    level: Level | None = Field(None, description="The starting level. New levels continue the last class.")
    level_classes: dict[Level, Key] = Field({}, description="By level, from 2.")
    level_dice: dict[Level, HitDie | None] = Field(
        {}, description="By level: its die; null for the fixed one."
    )
    class_levels: dict[Key, Annotated[int, Field(ge=0, le=MAX_LEVEL), Whole]] = Field(
        {}, max_length=MAX_LEVEL, description="For an existing hero."
    )
    destiny: Remark | None = None
    method: Method | None = Field(None, description="Choosing `rolled` rolls the scores.")
    roll: Literal["abilities", "credits"] | None = None
    scores: dict[Ability, Score] = Field({}, description="Before the species; final for an existing hero.")
    steps: dict[Ability, Small] = Field({}, description="Added to the scores.")
    swaps: dict[Ability, Score] = Field({}, description="Trades scores with the ability that has this one.")
    skills: dict[Key, bool] = Field({}, max_length=MAX_LISTED)
    remove: SagaDraftPick | None = None
    add: SagaDraftPick | None = None
    credits: Count | None = Field(None, description="As rolled with real dice; null for the average.")
    gear_steps: dict[Key, Small] = Field(
        {}, max_length=MAX_LISTED, description="By item: how many to add, or to put back if negative."
    )
    existing: SagaPaperFigures | None = Field(
        None, description="For an existing hero: the figures to change."
    )


def with_skills(skills: list[str], edit: SagaEdit) -> list[str]:
    kept = [key for key, trained in (dict.fromkeys(skills, True) | edit.skills).items() if trained]
    return _bounded(kept, "skills")


def with_picks(picks: list[Pick], kind: PickKind, edit: SagaEdit, most: int = MAX_LISTED) -> list[Pick]:
    picks = list(picks)
    if edit.remove and edit.remove.kind == kind and edit.remove.pick in picks:
        picks.remove(edit.remove.pick)
    if edit.add and edit.add.kind == kind:
        if len(picks) >= most:
            raise refuse("total-too-large", "add", most=most)
        picks.append(edit.add.pick)
    return picks


def with_powers(powers: list[str], edit: SagaEdit) -> list[str]:
    return [pick.key for pick in with_picks([Pick(key=key) for key in powers], "power", edit)]


def with_gear(gear: list[str], edit: SagaEdit) -> list[str]:
    counts = {key: gear.count(key) + edit.gear_steps.get(key, 0) for key in (*gear, *edit.gear_steps)}
    return _bounded([key for key, count in counts.items() for _ in range(count)], "gear_steps")


def _bounded(keys: list[str], field: str) -> list[str]:
    if len(keys) > MAX_LISTED:
        raise refuse("total-too-large", field, most=MAX_LISTED)
    return keys
