"""Runs a command: lock, load, authorise, apply the rule, record."""

import uuid
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from campaigns.access import LockedSeat, lock_seat
from campaigns.dice import table_dice
from campaigns.documents import Document
from campaigns.ledger import Entry, record
from campaigns.models import Event
from characters.access import IN_CAST, IN_PARTY, Access, lock_character, visible_characters
from characters.models import Character, Roll
from rules.core.command import Command, CommandSpec, Done
from rules.core.dice import Dice
from rules.core.model import Frozen
from rules.core.play import Figure, Scene
from rules.systems import SYSTEMS
from webcore.problems import NotAllowed
from webcore.users import User


@transaction.atomic(savepoint=False)
def run_character_command(
    user: User, character_id: uuid.UUID, spec: CommandSpec, command: Command, dice: Dice | None = None
) -> tuple[Access[LockedSeat], Event]:
    access = lock_character(user, character_id)
    seat, character = access.seat, access.character
    _authorize(seat, spec)
    access.require_play()
    if character.status == Character.Status.ARCHIVED:
        raise NotAllowed("character-archived", _("This character is archived. Restore it to play again."))
    if character.status == Character.Status.PENDING and not seat.is_gm:
        raise NotAllowed("awaiting-approval", _("The GM has not approved this hero yet."))
    return access, _run(seat, spec, command, [character], character, dice)


@transaction.atomic(savepoint=False)
def run_table_command(
    user: User, campaign_id: uuid.UUID, spec: CommandSpec, command: Command, dice: Dice | None = None
) -> tuple[LockedSeat, Event]:
    seat = lock_seat(user, campaign_id)
    _authorize(seat, spec)
    wanted = (IN_PARTY | IN_CAST) if spec.with_cast else IN_PARTY
    characters = list(visible_characters(seat).filter(wanted).order_by("created_at"))
    return seat, _run(seat, spec, command, characters, None, dice)


def _authorize(seat: LockedSeat, spec: CommandSpec) -> None:
    if seat.campaign.game.commands.get((spec.scope, spec.name)) is not spec:
        seat.require_system(_system_of(spec))
    if spec.role == "gm":
        seat.require_gm()
    seat.require_open()


def _system_of(spec: CommandSpec) -> str:
    return next(key for key, game in SYSTEMS.items() if game.commands.get((spec.scope, spec.name)) is spec)


def _run(
    seat: LockedSeat,
    spec: CommandSpec,
    command: Command,
    characters: list[Character],
    acting: Character | None,
    dice: Dice | None,
) -> Event:
    campaign = seat.campaign
    scene: Scene[Any, Any, Any, Any] = Scene(
        table=campaign.state,
        ruleset=campaign.ruleset,
        dice=dice or table_dice(),
        by_gm=seat.is_gm,
        actor_name=seat.user.username,
        id=uuid.uuid4(),
    )
    rolls = _named_rolls(seat, command, scene)
    characters = [*characters, *_others(seat, command, rolls, characters, acting)]
    scene.figures = {str(one.id): Figure(str(one.id), one.name, one.state, one.is_npc) for one in characters}
    subject = [scene.figures[str(acting.id)]] if acting else []

    result = spec.rule(scene, *subject, command) or Done()

    states: list[tuple[Document, Frozen]] = [(campaign, scene.table)]
    states += [(one, scene.figures[str(one.id)].sheet) for one in characters]
    for position, (key, roll) in enumerate(scene.rolls.items()):
        states.append((rolls.get(key) or _new_roll(seat, roll, position), roll))
    entry = Entry(
        spec.name,
        scene.lines,
        states,
        payload=command.model_dump(mode="json", exclude_unset=True),
        result=result.model_dump(mode="json"),
        dice=scene.dice.thrown,
        undo_by=spec.undo_by,
        confidant_id=_confidant(seat, scene, characters, acting),
        id=scene.id,
    )
    return record(seat, entry)


def _named_rolls(seat: LockedSeat, command: Command, scene: Scene[Any, Any, Any, Any]) -> dict[str, Roll]:
    if (roll_id := command.named_roll()) is None:
        return {}
    rolls = Roll.objects.filter(campaign=seat.campaign.id)
    found = (rolls if seat.is_gm else rolls.exclude(audience="gm")).filter(id=roll_id).first()
    if found is None:
        return {}
    loaded = {roll_id: found}
    if len(found.state.group) > 1:
        loaded |= {str(one.id): one for one in rolls.filter(id__in=found.state.group).exclude(id=roll_id)}
    scene.rolls |= {key: one.state for key, one in loaded.items()}
    # A secret roll must not give itself away by closing the one before it.
    later = rolls.filter(character=found.character_id, sequence__gt=found.sequence)
    if (later if found.audience == "gm" else later.exclude(audience="gm")).exists():
        scene.stale_rolls.add(roll_id)
    return loaded


def _others(
    seat: LockedSeat,
    command: Command,
    rolls: dict[str, Roll],
    loaded: list[Character],
    acting: Character | None,
) -> list[Character]:
    """Those the command names, if its sender can see them, and those its roll has already affected."""
    named = set(command.other_characters())
    affected = {
        key
        for roll in rolls.values()
        for key in (roll.state.character, *roll.state.other_characters())
        if key
    }
    affected |= set(command.remembered_characters(acting.state) if acting else ())
    known = {str(one.id) for one in loaded}
    if not (named | affected) - known:
        return []
    seen = visible_characters(seat).filter(id__in=named, status=Character.Status.ACTIVE).values("id")
    wanted = Character.objects.filter(Q(id__in=seen) | Q(id__in=affected), campaign=seat.campaign.id)
    return list(wanted.exclude(id__in=known))


def _new_roll(seat: LockedSeat, roll: Any, position: int) -> Roll:
    campaign = seat.campaign
    return Roll(
        id=roll.id,
        system=campaign.system,
        campaign=campaign,
        character_id=roll.character,
        sequence=campaign.last_event + 1,
        position=position,
    )


def _confidant(
    seat: LockedSeat, scene: Scene[Any, Any, Any, Any], characters: list[Character], acting: Character | None
) -> uuid.UUID | None:
    about = next((line.about for line in scene.lines if line.audience == "private"), None)
    subject = next((one for one in characters if str(one.id) == about), acting)
    return subject.owner_id if subject else seat.user.pk
