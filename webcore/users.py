"""The user's type, for the apps that sit below `swd6.accounts` and so cannot import it."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from swd6.accounts.models import User
else:
    from django.contrib.auth.models import AbstractUser as User

__all__ = ["User"]
