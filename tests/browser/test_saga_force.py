from playwright.sync_api import expect

from tests.cast import add_saga_hero
from tests.rules.saga.bench import KNIGHT, picks


def test_a_power_is_unleashed_sustained_and_regained(
    server, saga_cast, open_page, script_dice, assert_accessible
):
    profile = KNIGHT | {"powers": ["force-grip", "dark-rage"], "feats": KNIGHT["feats"] + picks("unleashed")}
    jedi = add_saga_hero(saga_cast.ana, saga_cast.campaign, "Ilo", profile)
    page = open_page(saga_cast.ana.user)
    page.goto(f"/characters/{jedi.id}/")
    dialog, grip = page.locator("dialog"), page.locator("#force-skills button", has_text="Force Grip")

    grip.click()
    dialog.get_by_label("Target’s Fortitude").fill("17")
    expect(dialog.locator("#power-odds")).to_contain_text("60%")
    dialog.get_by_label("Unleash it").check()
    assert_accessible(page)
    script_dice(12, 1, 2, 3, 4, 5, 6)
    dialog.get_by_role("button", name="Use the power").click()
    expect(page.locator("#tray")).to_contain_text("10 damage")

    expect(grip).to_contain_text("sustain")
    grip.click()
    script_dice(1, 1, 1, 1, 1, 1, 1)
    dialog.get_by_role("button", name="Sustain").click()
    expect(page.locator("#tray")).to_contain_text("No effect")

    page.get_by_role("tab", name="Force").click()
    page.get_by_role("button", name="Regain (1 FP)").click()
    expect(page.locator("#power-force-grip .ready")).to_have_count(1)
    assert_accessible(page)
    sheet = saga_cast.ana.sheet(jedi)
    assert (sheet["force_points"], sheet["destiny_points"]) == (5, 2)
