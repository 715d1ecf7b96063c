import uuid

from django.contrib.auth.models import AbstractUser
from django.db import models


class User(AbstractUser):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    # Blank until the user picks one: pages then follow the browser.
    language = models.CharField(max_length=8, blank=True)
    # Set on the demo's guests only.
    expires_at = models.DateTimeField(null=True, blank=True, db_index=True)

    @property
    def is_guest(self) -> bool:
        return self.expires_at is not None
