"""Links from a table's pages to the reference, in that table's `rules_text`. Built in."""

from typing import Any

from django import template
from django.utils.html import format_html
from django.utils.translation import gettext as _

from rules.core.table import RulesText
from rules.web.addresses import entry_url, suffix
from webcore.templatetags.components import icon

register = template.Library()


@register.simple_tag
def rules_url(campaign: Any, chapter: str = "", key: str | None = None) -> str:
    """The reference's first page, or one entry."""
    if not chapter:
        return f"/rules/{campaign.system}/{suffix(_rules_text(campaign))}"
    return entry_url(campaign.system, chapter, key, _rules_text(campaign))


@register.simple_tag
def rules_link(campaign: Any, chapter: str, key: str | None) -> str:
    """Nothing for homebrew."""
    if not (url := rules_url(campaign, chapter, key)):
        return ""
    return format_html('<a class="rules-link" href="{}">{}{}</a>', url, icon("book"), _("See in the rules"))


def _rules_text(campaign: Any) -> RulesText:
    return campaign.state.settings.rules_text
