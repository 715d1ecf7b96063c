"""One hero, from creation to the Force, a fall from grace and atonement."""

from playwright.sync_api import expect


def buy(page, name):
    page.click("[data-tab=advance]")
    page.locator("#offers").locator(f"button[aria-label^='{name}, ']:enabled").click()


def train_to_the_end(gm, page):
    expect(page.locator("#purchases")).to_be_visible()
    gm.get_by_role("button", name="Pass time").click()
    gm.get_by_role("button", name="Until all have trained").click()
    expect(page.locator("#purchases")).to_be_hidden()


def end_adventure(gm, points):
    gm.get_by_role("button", name="End adventure").click()
    gm.locator("dialog [name=character_points]").fill(str(points))
    gm.get_by_role("button", name="Award and end the adventure").click()
    expect(gm.locator("#toolbar")).to_contain_text("Between adventures")


def test_a_heros_whole_life(cast, open_page, script_dice, assert_accessible):
    page, gm = open_page(cast.ana.user), open_page(cast.gm.user, width=1440)
    gm.goto(f"/campaigns/{cast.campaign.id}/")
    page.goto(f"/characters/new/?campaign={cast.campaign.id}")
    page.locator("[name=archetype][value=smuggler]").check()
    page.get_by_label("Hero’s name").fill("Rook")
    page.get_by_role("button", name="Start playing").click()
    points, dark = page.locator("#stats .stat b").nth(0), page.locator("#stats .stat b").nth(2)
    expect(points).to_have_text("5")

    gm.click("#start-adventure")
    expect(gm.locator("#toolbar")).to_contain_text("Adventure 1")
    script_dice(2, 3, 4, 5)
    page.locator("#favorites button[value=dodge]").click()
    expect(page.locator("#tray .total")).to_have_text("15")
    page.locator(".tray-close").click()
    end_adventure(gm, 75)
    expect(points).to_have_text("80")

    # Dodge 4D+1 was used, so it rises at once, for 4.
    buy(page, "Dodge")
    expect(points).to_have_text("76")
    expect(page.locator("#favorites button[value=dodge]")).to_contain_text("4D+2")
    page.locator("#become-sensitive button").click()
    expect(points).to_have_text("56")

    # 10 for each Force skill, with its pick; 5 for a power without one.
    page.get_by_label("With a teacher").check()
    for skill, left in (("Sense", "46"), ("Alter", "36")):
        buy(page, skill)
        expect(points).to_have_text(left)
    train_to_the_end(gm, page)
    for power in ("Life Detection", "Life Sense", "Injure/Kill"):
        buy(page, power)
    expect(points).to_have_text("31")
    assert_accessible(page)

    page.click("[data-tab=force]")
    page.locator("button.power-node", has_text="Injure/Kill").click()
    expect(page.locator("dialog")).to_contain_text("This gives a Dark Side Point")
    page.locator("dialog [name=resistance_total]").fill("3")
    script_dice(5)
    page.get_by_role("button", name="Use the power").click()
    expect(dark).to_have_text("1")
    script_dice(1)
    gm.get_by_role("button", name="Roll 1D").click()
    expect(gm.locator(".feed").first).to_contain_text("resisted the dark side")

    gm.get_by_role("article", name="Rook").locator("[data-dialog$='/dark-side/']").click()
    gm.get_by_role("button", name="Atone").last.click()
    expect(dark).to_have_text("0")
