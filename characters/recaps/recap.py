"""An adventure retold from its events, as one viewer may see them."""

from collections.abc import Hashable
from datetime import datetime
from uuid import UUID

from django.db.models import Count, F, Q, QuerySet, Sum
from pydantic import BaseModel, Field

from campaigns.access import Seat
from campaigns.feed import events_for, lines_for
from characters.access import visible_characters
from characters.models import Character, Roll
from characters.recaps.adventures import Adventure
from characters.recaps.chronicles import CHRONICLES, Chronicle
from rules.core.phrases import Phrase, Text
from rules.core.play import Line
from webcore.memo import remembered

# Gold is also the tone of every purchase, so awards are told by their phrase.
NOTABLE_TONES = ("hurt", "dark", "force")
EVENTS_IN_A_BLOCK = 250


class AdventureView(BaseModel):
    number: int
    title: str
    started_at: datetime
    ended_at: datetime | None = Field(description="Null while it is under way.")


class Moment(Line):
    at: datetime


class BestRoll(BaseModel):
    label: Text | Phrase | str
    total: int


class Tally(BaseModel):
    rolls: int
    successes: int = Field(description="A roll with no difficulty is neither a success nor a failure.")
    failures: int
    best: BestRoll

    def plus(self, later: "Tally") -> "Tally":
        return Tally(
            rolls=self.rolls + later.rolls,
            successes=self.successes + later.successes,
            failures=self.failures + later.failures,
            best=later.best if later.best.total > self.best.total else self.best,
        )


Tallies = dict[UUID | None, Tally]


class HeroTally(Tally):
    character: UUID
    name: str


class Recap(AdventureView):
    moments: list[Moment]
    heroes: list[HeroTally]


def adventure_view(adventure: Adventure) -> AdventureView:
    return AdventureView.model_validate(adventure, from_attributes=True)


def recap_of(seat: Seat, adventure: Adventure, *, for_all: bool = False) -> Recap:
    """With `for_all`, it holds only what the whole table may know."""
    chronicle = CHRONICLES[seat.campaign.system]
    moments = _moments(seat, adventure, chronicle)
    return Recap(
        **dict(adventure_view(adventure)),
        moments=[moment for moment in moments if not for_all or moment.audience == "table"],
        heroes=_heroes(seat, adventure, chronicle, for_all),
    )


def _moments(seat: Seat, adventure: Adventure, chronicle: Chronicle) -> list[Moment]:
    events = events_for(seat).filter(adventure.span, undone=False, undoes=None)
    events = events.exclude(command__in=chronicle.routine).only("campaign", "confidant", "at", "lines")
    told: dict[Hashable, tuple[datetime, Line]] = {}
    for event in events.order_by("sequence"):
        for line in lines_for(seat, event):
            # A roll that was settled anew is told once, as it ended.
            told[(line.roll, line.about, line.text.phrase) if line.roll else len(told)] = event.at, line
    return [Moment(at=at, **dict(line)) for at, line in told.values() if _is_notable(line, chronicle)]


def _is_notable(line: Line, chronicle: Chronicle) -> bool:
    # A line with a score only reports dice: what came of them has a line of its own.
    has_weight = line.tone in NOTABLE_TONES and "score" not in line.text.params
    return has_weight or line.text.phrase in chronicle.notable


def _heroes(seat: Seat, adventure: Adventure, chronicle: Chronicle, for_all: bool) -> list[HeroTally]:
    heroes = visible_characters(seat).filter(kind=Character.Kind.HERO).order_by("created_at")
    rolls = Roll.objects.filter(adventure.span, campaign=seat.campaign.id)
    if for_all:
        heroes, rolls = heroes.filter(status=Character.Status.ACTIVE), rolls.filter(audience="table")
    elif not seat.is_gm:
        confided = events_for(seat).filter(confidant=seat.user.pk).values("sequence")
        rolls = rolls.filter(Q(audience="table") | Q(audience="private", sequence__in=confided))
    # A total is worked out from its dice, so a block of rolls is only read again when one of them changes.
    rolls = rolls.annotate(block=F("sequence") / EVENTS_IN_A_BLOCK)
    versions = rolls.values_list("block").annotate(Count("id"), Sum("revision"), Sum("sequence"))
    reading = seat.campaign.id, seat.user.pk, seat.is_gm, for_all, adventure.first
    tallies: Tallies = {}
    for version in versions.order_by("block"):
        block = rolls.filter(chronicle.attempts, block=version[0])
        for hero_id, tally in remembered((reading, version), _tallies, block).items():
            _count_in(tallies, hero_id, tally)
    return [
        HeroTally(character=hero_id, name=name, **dict(tallies[hero_id]))
        for hero_id, name in heroes.values_list("id", "name")
        if hero_id in tallies
    ]


def _tallies(rolls: QuerySet[Roll]) -> Tallies:
    tallies: Tallies = {}
    for row in rolls.order_by("sequence", "position"):
        roll = row.state
        best, success = BestRoll(label=roll.label, total=roll.total), roll.success
        one = Tally(rolls=1, successes=int(success is True), failures=int(success is False), best=best)
        _count_in(tallies, row.character_id, one)
    return tallies


def _count_in(tallies: Tallies, hero_id: UUID | None, tally: Tally) -> None:
    tallies[hero_id] = tallies[hero_id].plus(tally) if hero_id in tallies else tally
