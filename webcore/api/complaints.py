"""Pydantic's error types as our own codes, each with a sentence that stands alone."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

_CODES = {
    "missing": "missing",
    "union_tag_not_found": "missing",
    "extra_forbidden": "unknown-field",
    "string_too_short": "too-short",
    "string_too_long": "too-long",
    "too_short": "too-few",
    "too_long": "too-many",
    "greater_than": "too-low",
    "greater_than_equal": "too-low",
    "less_than": "too-high",
    "less_than_equal": "too-high",
    "literal_error": "not-a-choice",
    "enum": "not-a-choice",
    "union_tag_invalid": "not-a-choice",
    "string_pattern_mismatch": "wrong-format",
    "nul_character": "nul-character",
}
_CODES_BY_FAMILY = {
    "int": "not-a-whole-number",
    "float": "not-a-number",
    "finite": "not-a-number",
    "bool": "not-a-boolean",
    "string": "not-text",
    "uuid": "not-an-id",
    "date": "not-a-date",
    "datetime": "not-a-date",
    "list": "not-a-list",
    "tuple": "not-a-list",
    "set": "not-a-list",
    "frozen": "not-a-list",
    "dict": "not-an-object",
    "model": "not-an-object",
}
_SENTENCES = {
    "missing": gettext_lazy("%(subject)s is required."),
    "unknown-field": gettext_lazy("%(subject)s is not known here."),
    "empty": gettext_lazy("%(subject)s cannot be empty."),
    "too-short": gettext_lazy("%(subject)s needs at least %(min_length)s characters."),
    "too-long": gettext_lazy("%(subject)s can hold at most %(max_length)s characters."),
    "too-few": gettext_lazy("%(subject)s has too few items: the minimum is %(min_length)s."),
    "too-many": gettext_lazy("%(subject)s has too many items: the maximum is %(max_length)s."),
    "greater_than": gettext_lazy("%(subject)s must be more than %(gt)s."),
    "greater_than_equal": gettext_lazy("%(subject)s must be at least %(ge)s."),
    "less_than": gettext_lazy("%(subject)s must be less than %(lt)s."),
    "less_than_equal": gettext_lazy("%(subject)s must be at most %(le)s."),
    "not-a-choice": gettext_lazy("%(subject)s must be one of these: %(choices)s."),
    "wrong-format": gettext_lazy("%(subject)s is not in the expected format."),
    "nul-character": gettext_lazy("%(subject)s cannot hold a NUL character."),
    "not-a-whole-number": gettext_lazy("%(subject)s must be a whole number."),
    "not-a-number": gettext_lazy("%(subject)s must be a number."),
    "not-a-boolean": gettext_lazy("%(subject)s must be true or false."),
    "not-text": gettext_lazy("%(subject)s must be text."),
    "not-an-id": gettext_lazy("%(subject)s must be an identifier (a UUID)."),
    "not-a-date": gettext_lazy("%(subject)s must be a date, such as 2025-05-04."),
    "not-a-list": gettext_lazy("%(subject)s must be a list."),
    "not-an-object": gettext_lazy("%(subject)s must be a JSON object."),
    "invalid": gettext_lazy("%(subject)s is not valid."),
}
# The fields that people fill in on pages. Any other is shown by its name in the API.
_LABELS = {
    "ability": pgettext_lazy("field", "ability"),
    "actions": pgettext_lazy("field", "actions"),
    "allies": pgettext_lazy("field", "allies"),
    "alter": pgettext_lazy("field", "Alter"),
    "amount": pgettext_lazy("field", "amount"),
    "background": pgettext_lazy("field", "background"),
    "cause": pgettext_lazy("field", "cause"),
    "character_class": pgettext_lazy("field", "class"),
    "character_points": pgettext_lazy("field", "Character Points"),
    "choice": pgettext_lazy("field", "choice"),
    "circumstances": pgettext_lazy("field", "circumstances"),
    "control": pgettext_lazy("field", "Control"),
    "count": pgettext_lazy("field", "count"),
    "credits": pgettext_lazy("field", "credits"),
    "current_password": pgettext_lazy("field", "current password"),
    "d20": pgettext_lazy("field", "d20"),
    "damage": pgettext_lazy("field", "damage"),
    "damage_code": pgettext_lazy("field", "damage code"),
    "damage_dice": pgettext_lazy("field", "damage dice"),
    "damage_total": pgettext_lazy("field", "damage total"),
    "dark_side_points": pgettext_lazy("field", "Dark Side Points"),
    "days": pgettext_lazy("field", "number of days"),
    "destiny": pgettext_lazy("field", "destiny"),
    "destiny_points": pgettext_lazy("field", "Destiny Points"),
    "device": pgettext_lazy("field", "device"),
    "die": pgettext_lazy("field", "die"),
    "difficulty": pgettext_lazy("field", "difficulty"),
    "email": pgettext_lazy("field", "e-mail"),
    "experience": pgettext_lazy("field", "experience"),
    "extra_attacks": pgettext_lazy("field", "extra attacks"),
    "force_points": pgettext_lazy("field", "Force Points"),
    "hit_points": pgettext_lazy("field", "hit points"),
    "invite_code": pgettext_lazy("field", "invite code"),
    "language": pgettext_lazy("field", "language"),
    "level": pgettext_lazy("field", "level"),
    "max_dex": pgettext_lazy("field", "highest Dex bonus"),
    "meters": pgettext_lazy("field", "height"),
    "minutes_of_rest": pgettext_lazy("field", "minutes of rest"),
    "modifier": pgettext_lazy("field", "modifier"),
    "name": pgettext_lazy("field", "name"),
    "new_password": pgettext_lazy("field", "new password"),
    "password": pgettext_lazy("field", "password"),
    "patient": pgettext_lazy("field", "patient"),
    "power": pgettext_lazy("field", "power"),
    "power_attack": pgettext_lazy("field", "Power Attack"),
    "price": pgettext_lazy("field", "price"),
    "proximity": pgettext_lazy("field", "proximity"),
    "quantity": pgettext_lazy("field", "quantity"),
    "range": pgettext_lazy("field", "range"),
    "reason": pgettext_lazy("field", "reason"),
    "reflex": pgettext_lazy("field", "target’s Reflex"),
    "relationship": pgettext_lazy("field", "relationship"),
    "resistance_code": pgettext_lazy("field", "resistance code"),
    "resistance_total": pgettext_lazy("field", "resistance total"),
    "sense": pgettext_lazy("field", "Sense"),
    "shots": pgettext_lazy("field", "shots"),
    "skill": pgettext_lazy("field", "skill"),
    "species": pgettext_lazy("field", "species"),
    "squares": pgettext_lazy("field", "squares"),
    "steps": pgettext_lazy("field", "steps"),
    "stun": pgettext_lazy("field", "stun"),
    "target": pgettext_lazy("field", "target"),
    "target_level": pgettext_lazy("field", "target’s level"),
    "target_size": pgettext_lazy("field", "target’s size"),
    "text": pgettext_lazy("field", "text"),
    "total": pgettext_lazy("field", "total"),
    "up_to": pgettext_lazy("field", "highest tier"),
    "use": pgettext_lazy("field", "use"),
    "username": pgettext_lazy("field", "name"),
    "wish": pgettext_lazy("field", "intent"),
}


def complaint(kind: str, name: str, context: dict[str, Any]) -> tuple[str, str]:
    """The code and the message for a pydantic error of type `kind` in the field `name`."""
    code = _CODES.get(kind) or _CODES_BY_FAMILY.get(kind.partition("_")[0], "invalid")
    if code in ("too-short", "too-few") and context.get("min_length") == 1:
        code = "empty"
    if kind.startswith("union_tag"):
        name = context["discriminator"].strip("'")
    label = name if code == "unknown-field" else _LABELS.get(name, name)
    subject = _("The field “%(name)s”") % {"name": label} if name else _("The body of the request")
    choices = str(context.get("expected") or context.get("expected_tags") or "")
    choices = choices.replace("' or '", ", ").replace(" or ", ", ").replace("'", "")
    sentence = _SENTENCES.get(kind) or _SENTENCES[code]
    return code, sentence % {**context, "subject": subject, "choices": choices}
