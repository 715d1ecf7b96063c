import pytest
from playwright.sync_api import expect


def open_dashboard(open_page, person, cast, **device):
    page = open_page(person.user, **device)
    page.goto(f"/campaigns/{cast.campaign.id}/")
    expect(page.locator("html")).to_have_attribute("data-connection", "live")
    return page


def tap(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


@pytest.mark.parametrize(("width", "scheme"), [(1440, "dark"), (390, "light")])
def test_a_gm_runs_an_evening_from_the_dashboard(
    open_page, cast, script_dice, assert_accessible, width, scheme
):
    cast.gm.do(cast.selena, "gain-dark-side-point")
    cast.gm.do(cast.selena, "dark-side-check", entered={"total": 6})
    cast.ana.do(cast.kael, "spend-force-point", reason="Holds the door")
    page = open_dashboard(open_page, cast.gm, cast, width=width, color_scheme=scheme)
    kael, selena = (page.get_by_role("article", name=hero.name) for hero in (cast.kael, cast.selena))
    dialog = page.get_by_role("dialog")

    tap(selena, "Dark side")
    expect(dialog).to_contain_text("1 chance in 6")
    assert_accessible(page)
    tap(dialog, "Give the point")
    expect(page.get_by_role("heading", name="Dark side check: Séléna Dréval")).to_be_visible()
    assert_accessible(page)
    script_dice(1)
    tap(page, "Roll 1D")
    expect(selena).to_contain_text("Turned")

    # Kael's 3D, whose wild die shows 1, then Séléna's 4D.
    script_dice(1, 5, 2, 3, 3, 3, 3)
    tap(page, "Party roll")
    dialog.get_by_label("In secret").check()
    tap(dialog, "Search")
    expect(dialog.locator(".party-result > .code")).to_have_text(["12", "8"])
    assert_accessible(page)
    tap(dialog, "Drop to 2")
    expect(dialog.locator(".party-result > .code")).to_have_text(["12", "2"])
    page.keyboard.press("Escape")

    tap(page, "End adventure")
    dialog.get_by_label("Credits each").fill("500")
    dialog.get_by_role("group", name="Kael Voss").get_by_role("button", name="More").click()
    dialog.get_by_label("Dramatic moment").check()
    assert_accessible(page)
    tap(dialog, "Award and end the adventure")
    expect(kael.locator(".stat b")).to_have_text(["11", "2", "0"])
    assert cast.ana.sheet(cast.kael)["credits"] == 1500


def test_a_wound_and_its_undoing_reach_a_player_with_no_reload(open_page, cast, assert_accessible):
    gm = open_dashboard(open_page, cast.gm, cast, width=1440)
    player = open_dashboard(open_page, cast.ana, cast, language="fr")
    card, seen = (page.get_by_role("article", name="Kael Voss") for page in (gm, player))

    tap(card, "Heal")
    expect(gm.get_by_role("dialog")).to_be_visible()
    assert_accessible(gm)
    tap(gm.get_by_role("dialog"), "Wounded twice")
    expect(seen).to_contain_text("Doublement blessé −2D")
    assert_accessible(player)
    tap(gm.locator("#feed"), "Undo")
    expect(seen).to_contain_text("Indemne")

    tap(card, "Points")
    gm.get_by_role("spinbutton", name="Character Points").fill("-9")
    tap(gm, "Apply")
    expect(gm.get_by_role("dialog")).to_contain_text("Not enough Character Points")
    assert_accessible(gm)
    gm.get_by_role("spinbutton", name="Character Points").fill("-2")
    tap(gm, "Apply")
    expect(seen.locator(".stat b").first).to_have_text("3")

    tap(player, "Toutes")
    player.get_by_role("searchbox").fill("astrog")
    expect(player.locator("#best-at-all .line:visible")).to_contain_text(["4D+2"])
    assert_accessible(player)
