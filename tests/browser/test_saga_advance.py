from playwright.sync_api import expect

from tests.cast import add_saga_hero
from tests.rules.saga.bench import SOLDIER, picks

COMPLETE = SOLDIER | {
    "feats": SOLDIER["feats"] + picks("dodge", "toughness", "power-attack", "point-blank-shot"),
    "talents": picks("armored-defense", "improved-armored-defense"),
}


def test_a_player_is_led_through_a_level(saga_cast, open_page, assert_accessible):
    hero = add_saga_hero(saga_cast.ana, saga_cast.campaign, "Dara", COMPLETE, experience=6500)
    page = open_page(saga_cast.ana.user)
    page.goto(f"/characters/{hero.id}/")
    page.get_by_role("button", name="Level up").click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_role("button", name="Go to level 4").click()
    dialog.get_by_role("button", name="Strength").click()
    expect(dialog).to_contain_text("2 choices to make")
    dialog.get_by_role("button", name="Dexterity").click()
    dialog.get_by_role("searchbox").fill("weapon focus")
    assert_accessible(page)
    dialog.locator("details:visible", has_text="Weapon Focus").get_by_role("button", name="Rifles").click()
    expect(dialog).to_contain_text("Everything is chosen")
    sheet = saga_cast.ana.sheet(hero)
    assert (sheet["level"], sheet["abilities"]["dex"]) == (4, 16)
    assert {"key": "weapon-focus", "choice": "rifles"} in sheet["feats"]
