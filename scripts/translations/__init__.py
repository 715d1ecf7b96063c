"""Extracts, checks and compiles the translations, with no need for GNU gettext."""
