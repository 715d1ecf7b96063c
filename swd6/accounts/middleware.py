from collections.abc import Callable
from typing import Any

from django.contrib.auth import logout
from django.http import HttpRequest, HttpResponse
from django.utils import timezone, translation

from webcore.guests import session_guest

Handler = Callable[[HttpRequest], HttpResponse]


def account_middleware(get_response: Handler) -> Handler:
    """Sets `request.real_user`, lets a demo guest stand in as `request.user`, and applies their language."""

    def middleware(request: Any) -> HttpResponse:
        # A cookie can spell NUL in octal, and PostgreSQL cannot even look for it.
        if "\x00" in (request.session.session_key or ""):
            request.session = type(request.session)()
        request.real_user = request.user
        if request.session.session_key and not _has_token(request):
            _take_over_session(request)
        return get_response(request)

    return middleware


def _has_token(request: HttpRequest) -> bool:
    return request.headers.get("Authorization", "").lower().startswith("bearer ")


def _take_over_session(request: Any) -> None:
    if request.user.is_authenticated and request.user.is_guest and request.user.expires_at <= timezone.now():
        logout(request)
        request.real_user = request.user
    request.user = session_guest(request.session) or request.user
    if language := getattr(request.user, "language", "") or getattr(request.real_user, "language", ""):
        translation.activate(language)
        request.LANGUAGE_CODE = language
