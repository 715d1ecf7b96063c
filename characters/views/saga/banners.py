"""What needs the player now. Each banner is a template in `characters/saga/banners/`."""

from characters.views.reader import Context
from characters.views.saga import advance
from characters.views.saga.reader import SagaReader


def banners(reader: SagaReader) -> Context:
    sheet = reader.sheet
    due = advance.due(reader)
    shown = {
        "effects": sheet.effects,
        "advance": due,
    }
    return {"due": due, "banners": reader.banners("characters/saga/banners", shown)}
