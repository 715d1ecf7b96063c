"""Signing up and signing in."""

AUTH_USER_MODEL = "accounts.User"
