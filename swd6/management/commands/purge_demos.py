from typing import Any

from django.core.management.base import BaseCommand

from swd6.demo.guests import purge_expired


class Command(BaseCommand):
    help = "Deletes the demo's expired guests, with their tables and characters."

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(f"Expired guests removed: {purge_expired()}")
