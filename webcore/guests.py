"""The demo's guests. A session can play one for a while without signing its real user out."""

from django.contrib.auth import get_user_model
from django.contrib.sessions.backends.base import SessionBase
from django.utils import timezone

from webcore.users import User

SESSION_KEY = "guest"


def session_guest(session: SessionBase) -> User | None:
    """The guest whom this session is playing, unless that guest has expired."""
    guest_id = session.get(SESSION_KEY)
    if not guest_id:
        return None
    return get_user_model().objects.filter(pk=guest_id, is_active=True, expires_at__gt=timezone.now()).first()


def play_guest(session: SessionBase, guest: User) -> None:
    session[SESSION_KEY] = str(guest.pk)


def drop_guest(session: SessionBase) -> None:
    session.pop(SESSION_KEY, None)
