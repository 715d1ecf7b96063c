import re

from playwright.sync_api import expect

from characters.models import Character, Draft
from tests.cast import add_hero
from tests.rules.d6.bench import JEDI

SHEET = re.compile(r"/characters/[0-9a-f-]{36}/")


def test_a_player_builds_a_force_user_and_loses_no_tap(cast, open_page, assert_accessible):
    page = open_page(cast.ana.user, language="fr", width=360, color_scheme="dark")
    page.goto(f"/characters/new/?campaign={cast.campaign.id}")
    assert_accessible(page)
    page.get_by_role("button", name="Créer de zéro").click()
    page.locator("[name=species][value=ewok]").check()
    expect(page.locator("#summary h2")).to_have_text("Ewok")

    page.locator("#tab-skills").click()
    page.locator("#skill-search").fill("sneak")
    page.locator("#pip-sneak").evaluate("button => { for (let n = 0; n < 7; n++) button.click() }")
    expect(page.locator("#trait-sneak .error")).to_contain_text("2D+1")
    page.locator("#back-sneak").click()
    expect(page.locator("#budgets .code").nth(1)).to_have_text("5D")
    page.locator("#skill-search").fill("")
    page.locator("#die-blaster").click()
    expect(page.locator("#budgets .code").nth(1)).to_have_text("4D")

    page.locator("#tab-attributes").click()
    page.locator("#code-perception").fill("5 d")
    page.locator("#code-perception").blur()
    expect(page.locator("#attribute-perception .error")).to_contain_text("4D+2")
    expect(page.locator("#code-perception")).to_have_value("5D")
    assert_accessible(page)

    page.reload()
    page.locator("#tab-force").click()
    page.locator("#force-sensitive").check()
    page.locator("#die-sense").click()
    page.locator("#power-life-detection input").check()
    expect(page.locator("#power-life-sense")).to_be_visible()
    page.locator("#section-force [name=balance]").click()
    page.locator("#tab-finish").click()
    page.get_by_label("Nom du héros").fill("Wicca")
    expect(page.locator("#finish-draft")).to_be_enabled()
    page.locator("#finish-draft").click()
    page.wait_for_url(SHEET)

    sheet = Character.objects.get(name="Wicca", owner=cast.ana.user).state
    assert (sheet.skills, list(sheet.powers)) == ({"sneak": 12, "blaster": 3}, ["life-detection"])
    assert not Draft.objects.exists()


def open_dialog(page, url):
    page.evaluate(
        "url => { const opener = document.createElement('a'); opener.dataset.dialog = url;"
        " document.body.append(opener); opener.click() }",
        url,
    )


def test_the_gm_corrects_waives_and_places_through_the_dialogs(cast, open_page, assert_accessible):
    veteran = add_hero(cast.ben, cast.campaign, "Old Ben", JEDI | {"existing": {"character_points": 30}})
    page = open_page(cast.gm.user, color_scheme="dark")
    page.goto("/characters/new/")

    open_dialog(page, f"/characters/{cast.kael.id}/correct/")
    page.get_by_label("What to correct").select_option("skill")
    page.locator("dialog [name=skill]:enabled").select_option("dodge")
    page.locator("dialog [name=code]:enabled").fill("6d")
    page.get_by_label("Reason").fill("Typo")
    assert_accessible(page)
    page.get_by_role("button", name="Apply the correction").click()
    expect(page.locator("#toasts")).to_contain_text("Dodge 4D+1 → 6D")

    open_dialog(page, f"/characters/{veteran.id}/audit/")
    page.get_by_label("Reason").fill("A veteran")
    page.get_by_role("button", name="Accept these differences").click()
    expect(page.locator("#toasts")).to_contain_text("accepted 1 difference")

    open_dialog(page, f"/characters/{cast.selena.id}/unspent/")
    page.get_by_role("button", name="Blaster +1D", exact=True).click()
    expect(page.locator("#place-blaster .code")).to_have_text("4D")


def test_an_archetype_is_played_in_two_taps_or_customised(cast, open_page):
    page = open_page(cast.ana.user, width=1440)
    start = f"/characters/new/?campaign={cast.campaign.id}"
    page.goto(start)
    page.locator("[name=archetype][value=ewok-scout]").check()
    page.get_by_role("button", name="Customise").click()
    expect(page.locator("#code-dexterity")).to_have_value("4D")
    page.locator("#tab-skills").click()

    page.goto(start)
    page.locator("[name=archetype][value=slicer]").check()
    page.get_by_role("button", name="Start playing").click()
    page.wait_for_url(SHEET)
    assert Character.objects.get(name="ana", campaign=cast.campaign).concept == "Slicer"
