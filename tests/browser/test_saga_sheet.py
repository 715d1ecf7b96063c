from playwright.sync_api import expect

from tests.cast import add_saga_hero
from tests.rules.saga.bench import SOLDIER, picks


def test_a_miss_a_force_point_and_damage(server, saga_cast, open_page, script_dice, assert_accessible):
    page = open_page(saga_cast.ana.user)
    page.goto(f"/characters/{saga_cast.kael.id}/")
    tray, dialog = page.locator("#tray"), page.locator("#dialog")
    script_dice(8, 4, 3, 5, 7, 12)
    page.get_by_label("Target’s Reflex").fill("15")
    page.locator("#weapons .line").first.click()
    expect(tray).to_contain_text("Miss against 15")
    assert_accessible(page)

    tray.get_by_role("button", name="Force Point").dblclick(delay=60)
    expect(tray).to_contain_text("Hit against 15")
    expect(page.get_by_role("button", name="5 Force pts")).to_be_visible()
    tray.get_by_role("button", name="Damage 3d8+1").click()
    expect(tray.locator(".total")).to_have_text("16")

    page.get_by_label("Details, Knife").click()
    dialog.get_by_label("Thrown").check()
    dialog.get_by_label("Medium range").check()
    expect(dialog.locator("#attack-sum")).to_contain_text("30% chance")
    assert_accessible(page)
    dialog.get_by_role("button", name="Attack", exact=True).click()
    expect(tray.locator(".total")).to_have_text("12")


def test_a_circumstance_waits_among_the_options_until_it_is_claimed(saga_cast, open_page):
    profile = SOLDIER | {"talents": picks("extreme-effort")}
    hero = add_saga_hero(saga_cast.ana, saga_cast.campaign, "Dara", profile)
    page = open_page(saga_cast.ana.user)
    page.goto(f"/characters/{hero.id}/")
    chip, options = page.locator("#circumstances .chip"), page.get_by_label("More options")
    expect(chip).to_be_hidden()
    options.click()
    chip.click()
    options.click()
    expect(page.locator("#abilities .line", has_text="Strength")).to_contain_text("+7")
    expect(chip).to_be_visible()
