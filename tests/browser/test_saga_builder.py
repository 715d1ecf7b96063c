import re

from playwright.sync_api import expect

from characters.models import Character
from rules.saga.entries import Pick

SHEET = re.compile(r"/characters/[0-9a-f-]{36}/")


def test_a_player_builds_an_unleashed_wookiee_on_a_phone(saga_cast, open_page, assert_accessible):
    page = open_page(saga_cast.ana.user, language="fr", width=360, color_scheme="dark")
    page.goto(f"/characters/new/?campaign={saga_cast.campaign.id}")
    page.get_by_role("button", name="Créer de zéro").click()
    page.locator("[name=species][value=wookiee]").check()
    page.locator("#tab-class").click()
    page.locator("[name=character_class][value=soldier]").check()
    page.locator("#starting-level").select_option("2")
    page.locator("[name=destiny]").fill("Libérer Kashyyyk")
    page.locator("#tab-abilities").click()
    page.locator("#raise-str").evaluate("button => { for (let n = 0; n < 6; n++) button.click() }")
    # Five scores of 10 and a 16 cost 20 of the 25 points.
    expect(page.locator("#budgets .code").first).to_have_text("5")
    assert_accessible(page)

    page.locator("#tab-training").click()
    page.locator("#skill-endurance input").check()
    page.locator("#training-search").fill("unleashed")
    page.locator("#feat-unleashed").click()
    expect(page.locator("#picks-feat h2")).to_contain_text("1 / 1")
    page.locator("#training-search").fill("devastating")
    assert_accessible(page)
    page.locator("#talent-devastating-attack").get_by_role("button", name="Fusils").click()
    page.locator("#tab-gear").click()
    page.locator("#gear-search").fill("bowcaster")
    page.locator("#take-bowcaster").click()
    page.locator("#tab-finish").click()
    page.get_by_label("Nom du héros").fill("Tarrful")
    page.locator("#finish-draft").click()
    page.wait_for_url(SHEET)

    sheet = Character.objects.get(name="Tarrful").state
    assert (sheet.abilities["str"], len(sheet.levels), sheet.destiny_points) == (20, 2, 2)
    assert sheet.feats["feat-1"].key == "unleashed"
    assert sheet.talents["talent-1"] == Pick(key="devastating-attack", choice="rifles")
    assert [one.item for one in sheet.gear.values()] == ["bowcaster"]
