from importlib import import_module

from django.apps import AppConfig
from django.db.models.signals import post_delete

from characters.services.portrait_files import discard_with_character

# They listen to the campaigns' signals, which a job may send before any URL has loaded them.
RECEIVERS = ("characters.services.moves", "characters.services.keepsakes", "characters.services.homebrew")


class CharactersConfig(AppConfig):
    name = "characters"

    def ready(self) -> None:
        # A signal, because a character also goes by cascade, with its campaign.
        post_delete.connect(discard_with_character, sender="characters.Character")
        for module in RECEIVERS:
            import_module(module)
