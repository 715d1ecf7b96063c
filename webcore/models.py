import uuid

from django.conf import settings
from django.db import models
from knox.models import AbstractAuthToken


class DeviceToken(AbstractAuthToken):
    """One device's API token. Only its hash is kept."""

    id = models.UUIDField(unique=True, default=uuid.uuid4, editable=False)
    device = models.CharField(max_length=80, blank=True)
    last_used = models.DateTimeField(null=True, blank=True)


class Receipt(models.Model):
    """What a write answered, kept so that a repeat with the same Idempotency-Key changes nothing."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=255)
    fingerprint = models.CharField(max_length=64)
    status = models.PositiveSmallIntegerField(default=0)
    # JSON with its phrases not yet worded.
    answer = models.TextField(blank=True)
    created_at = models.DateTimeField(auto_now_add=True, db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "key"], name="one_receipt_per_key")]

    def __str__(self) -> str:
        return self.key
