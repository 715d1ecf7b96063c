"""Rage, a circumstance, a Destiny Point and a failed call, from a phone."""

from playwright.sync_api import expect

from tests.cast import add_hero
from tests.rules.d6.species import WOOKIEE


def test_a_wookiee_climbs_rages_and_tempts_fate(transactional_db, cast, open_page, assert_accessible):
    cast.gm.do(cast.campaign, "change-settings", destiny=True)
    hero = add_hero(cast.ana, cast.campaign, "Rorwa", WOOKIEE | {"skills": {"climbing-jumping": "6D"}})
    page = open_page(cast.ana.user)
    page.goto(f"/characters/{hero.id}/")
    dialog, banners = page.locator("#dialog"), page.locator("#banners")

    climbing = page.locator('#traits button[value="climbing-jumping"]')
    page.get_by_label("Climbing with claws").check()
    expect(climbing).to_contain_text("8D")
    climbing.click()
    expect(page.locator("#tray h3")).to_contain_text("8D")
    expect(page.get_by_label("Climbing with claws")).not_to_be_checked()
    page.locator(".tray-close").click()

    page.get_by_role("button", name="Wookiee", exact=True).click()
    dialog.get_by_role("button", name="Start Rage").click()
    expect(banners).to_contain_text("Rage")
    assert_accessible(page)
    banners.get_by_role("button", name="Calm down").click()
    dialog.get_by_label("Total of real dice").fill("12")
    dialog.get_by_role("button", name="enemies gone").click()
    expect(banners).not_to_contain_text("Rage")
    page.locator(".tray-close").click()

    page.locator("#stats").get_by_role("button", name="Destiny").click()
    dialog.get_by_label("This hero’s destiny").fill("Free Kashyyyk")
    dialog.get_by_role("button", name="Take this destiny").click()
    page.locator("#stats").get_by_role("button", name="1 Destiny").click()
    dialog.get_by_label("Critical hit").check()
    dialog.get_by_role("button", name="Spend a Destiny Point").click()
    expect(banners).to_contain_text("the next damage roll is doubled")

    page.locator("#stats").get_by_role("button", name="Dark side").click()
    dialog.get_by_role("button", name="Call on the dark side").click()
    dialog.get_by_label("Total of real dice").fill("7")
    dialog.get_by_role("button", name="Call on the dark side").click()
    banners.get_by_role("button", name="Pay").click()
    dialog.get_by_role("button", name="Strength").click()
    expect(banners).not_to_contain_text("demands its price")
    assert cast.ana.sheet(hero)["attributes"]["strength"] == "4D"
