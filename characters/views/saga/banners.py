"""What needs the player now. Each banner is a template in `characters/saga/banners/`."""

from characters.views.reader import Context
from characters.views.saga.reader import SagaReader


def banners(reader: SagaReader) -> Context:
    sheet = reader.sheet
    shown = {
        "effects": sheet.effects,
    }
    return {"banners": reader.banners("characters/saga/banners", shown)}
