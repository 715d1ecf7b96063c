"""Makes allauth's sign-in and sign-up pages follow the same rules as the API."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from allauth.account import forms
from allauth.account.adapter import DefaultAccountAdapter
from django.core.exceptions import ValidationError
from django.http import HttpRequest

from swd6.accounts import services
from swd6.accounts.models import User
from webcore.problems import Problem


@contextmanager
def _as_form_error() -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        raise ValidationError(problem.message, problem.code) from None


class AccountAdapter(DefaultAccountAdapter):
    def clean_username(self, username: str, shallow: bool = False) -> str:
        with _as_form_error():
            return services.checked_name(username)

    def clean_password(self, password: str, user: Any = None) -> str:
        with _as_form_error():
            return services.checked_password(password)

    def clean_email(self, email: str) -> str:
        with _as_form_error():
            return services.checked_email(email)

    def authenticate(self, request: HttpRequest, **credentials: Any) -> User:
        with _as_form_error():
            return services.identify(request, credentials["username"], credentials["password"])

    def add_message(self, *args: Any, **kwargs: Any) -> None:
        """The next page shows well enough who is signed in."""


class SignupForm(forms.SignupForm):
    def validate_unique_email(self, value: str) -> str:
        """An address identifies nobody here, and a family may share one."""
        return value

    def save(self, request: HttpRequest) -> User:
        data = self.cleaned_data
        return services.register(request, data["username"], data["password1"], data["email"])
