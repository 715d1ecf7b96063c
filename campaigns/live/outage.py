"""Living without Redis for a while."""

import logging
import time

from redis.backoff import NoBackoff
from redis.retry import Retry

logger = logging.getLogger(__name__)

# The one retry replaces a pooled connection that a restart of Redis has closed.
CLIENT_OPTIONS = {"socket_connect_timeout": 0.25, "socket_timeout": 0.25, "retry": Retry(NoBackoff(), 1)}
PAUSE_SECONDS = 5.0


class Outage:
    """After a failure Redis is left alone for a moment, so that callers do not each wait for it."""

    def __init__(self, purpose: str) -> None:
        self._purpose = purpose
        self._until = 0.0

    @property
    def ongoing(self) -> bool:
        return time.monotonic() < self._until

    def begin(self, error: Exception) -> None:
        self._until = time.monotonic() + PAUSE_SECONDS
        logger.warning("Redis does not answer, so %s stay within this process: %s", self._purpose, error)
