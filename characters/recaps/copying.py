"""A recap as a note of the journal, for the table to rewrite."""

import re
from collections.abc import Iterator
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from campaigns.access import LockedSeat
from campaigns.journal.notes import OpenNote, create_note
from campaigns.tables import lock_table
from characters.recaps.adventures import adventure_of
from characters.recaps.recap import Recap, recap_of
from characters.services.names import LONGEST_NAME
from rules.core.model import MAX_TEXT
from webcore.users import User
from webcore.wording import word

_MARKUP = re.compile(r"[\\`*_\[\]<>|#~&]")


@transaction.atomic
def copy_into_note(user: User, campaign_id: UUID, number: int, gm_only: bool) -> OpenNote[LockedSeat]:
    """A shared copy leaves out the secrets that its maker can read."""
    seat = lock_table(user, campaign_id)
    recap = recap_of(seat, adventure_of(seat, number), for_all=not gm_only)
    title = " · ".join(filter(None, [_("Adventure %(number)s") % {"number": number}, recap.title]))
    text = "\n".join(_markdown(recap))
    return create_note(user, campaign_id, title[:LONGEST_NAME], text[:MAX_TEXT], gm_only)


def _markdown(recap: Recap) -> Iterator[str]:
    for moment in recap.moments:
        reasons = [f" ({_plain(one)})" for one in moment.details if one.phrase == "reason"]
        yield f"- {_plain(moment.text)}{''.join(reasons)}"
    if recap.heroes:
        yield ""
        yield f"| {_('Hero')} | {_('Rolls')} | {_('Successes')} | {_('Best roll')} |"
        yield "|---|---|---|---|"
        for hero in recap.heroes:
            best = f"{hero.best.total} ({_plain(hero.best.label)})"
            yield f"| {_plain(hero.name)} | {hero.rolls} | {hero.successes} | {best} |"


def _plain(wording: Any) -> str:
    return _MARKUP.sub(r"\\\g<0>", re.sub(r"[\r\n]+", " ", word(wording)))
