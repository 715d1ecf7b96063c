"""Live updates. A socket only ever says "changed"; the page then fetches what its viewer may see."""

from campaigns.live.broker import notify

__all__ = ["notify"]
