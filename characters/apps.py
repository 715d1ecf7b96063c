from django.apps import AppConfig
from django.db.models.signals import post_delete

from characters.services.portrait_files import discard_with_character


class CharactersConfig(AppConfig):
    name = "characters"

    def ready(self) -> None:
        # A signal, because a character also goes by cascade, with its campaign.
        post_delete.connect(discard_with_character, sender="characters.Character")
