"""A Saga Edition homebrew entry's figures, as the list shows them."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.views.saga import homebrew_words as words
from rules.core.phrases import signed
from rules.saga.catalogue import SagaCatalogue
from rules.saga.destiny.entries import Maneuver
from rules.saga.entries import Bonus, Perk, Prerequisites, SagaEntry
from rules.saga.homebrew.checks import traits_of
from rules.saga.homebrew.state import HomebrewFeat
from rules.saga.power_entries import PowerTier, SagaPower
from webcore.wording import word

# A label and its value. One with no label is a tag, and one with no value is left out.
Facts = Iterator[tuple[str, object]]


def facts_of(entry: SagaEntry, catalogue: SagaCatalogue) -> list[tuple[str, str]]:
    found: Facts = iter(())
    if isinstance(entry, Perk):
        found = _perk(entry, catalogue)
    elif isinstance(entry, SagaPower):
        found = _power(entry, catalogue)
    elif isinstance(entry, Maneuver):
        found = _unleashed(entry, catalogue)
    return [(label, text) for label, value in found if value and (text := word(value))]


def _bonuses(bonuses: list[Bonus], catalogue: SagaCatalogue) -> Facts:
    for bonus in bonuses:
        amounts = [
            bonus.value and signed(bonus.value),
            bonus.d6 and f"+{bonus.d6}d6",
            bonus.weapon_dice
            and ngettext("+%(count)d weapon die", "+%(count)d weapon dice", bonus.weapon_dice)
            % {"count": bonus.weapon_dice},
        ]
        limits = [
            bonus.scope and words.scopes(bonus.target, catalogue, with_choice=True)[bonus.scope],
            bonus.when and word(catalogue.circumstances[bonus.when].name),
        ]
        parts = [" ".join(str(one) for one in amounts if one), *filter(None, limits)]
        yield words.targets()[bonus.target], " · ".join(parts)


def _needs(needs: Prerequisites, catalogue: SagaCatalogue) -> list[object]:
    return [
        *(catalogue.feats[pick.key].name for pick in needs.feats),
        *(catalogue.talents[pick.key].name for pick in needs.talents),
        *(f"{word(catalogue.abilities[key].name)} {score}" for key, score in needs.abilities.items()),
        *([f"{_('Base attack')} {signed(needs.base_attack)}"] if needs.base_attack else []),
        *(catalogue.skills[key].name for key in needs.trained),
        *([_("A destiny")] if needs.destiny else []),
    ]


def _perk(perk: Perk, catalogue: SagaCatalogue) -> Facts:
    yield _("Talent tree"), perk.tree and catalogue.trees[perk.tree].name
    yield from _bonuses(perk.bonuses, catalogue)
    yield _("Prerequisites"), _needs(perk.needs, catalogue)
    yield _("Taken with"), words.choices().get(perk.choice or "")
    yield _("Times it may be taken"), perk.times > 1 and perk.times
    if isinstance(perk, HomebrewFeat):
        yield _("Also a bonus feat for"), [catalogue.classes[key].name for key in perk.bonus_for]


def _power(power: SagaPower, catalogue: SagaCatalogue) -> Facts:
    yield "", words.sides().get(power.side or "")
    yield "", words.actions()[power.action]
    yield _("Must beat"), words.oppositions().get(power.against or "")
    for tier in power.tiers:
        yield f"{_('DC')} {tier.dc}", _tier(tier, catalogue)
    for name, title in words.point_options().items():
        if option := getattr(power, name):
            yield (title, option.description) if option.description.en else ("", title)


def _tier(tier: PowerTier, catalogue: SagaCatalogue) -> list[object]:
    counts = [(_("Steps down the track"), tier.steps), (_("Hit points healed a level"), tier.heals)]
    labelled = [f"{label} {value}" for label, value in (*counts, *_bonuses(tier.bonuses, catalogue)) if value]
    return [one for one in (tier.damage, *labelled, word(tier.note)) if one]


def _unleashed(ability: Maneuver, catalogue: SagaCatalogue) -> Facts:
    trait = [traits_of(catalogue)[ability.needs_trait]] if ability.needs_trait else []
    yield _("Prerequisites"), _needs(ability.needs, catalogue) + list(trait)
    if boost := ability.boost:
        yield from _bonuses(boost.bonuses, catalogue)
        if boost.lasts == "rounds":
            yield _("Rounds"), max(1, boost.rounds)
        else:
            yield _("Lasts"), words.durations()[boost.lasts]
        yield _("Helps"), ability.reaches != "self" and words.receivers()[ability.reaches]
        yield _("Steps down the track"), boost.steps_after
        yield from (("", words.flags()[flag]) for flag in boost.flags)
    yield "", ability.needs_force and _("Only for the Force-sensitive")
    yield "", ability.once_a_day and _("Once a day")
    yield _("Note"), ability.note
