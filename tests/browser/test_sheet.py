import pytest
from playwright.sync_api import expect


@pytest.fixture
def sheet(server, cast, open_page):
    page = open_page(cast.ana.user)
    page.goto(f"/characters/{cast.kael.id}/")
    return page


def row(page, key):
    return page.locator(f'#roll button[value="{key}"]').first


def test_a_roll_a_point_and_a_hit(sheet, script_dice, assert_accessible):
    tray = sheet.locator("#tray")
    assert_accessible(sheet)
    sheet.get_by_label("One more action").click()
    expect(row(sheet, "blaster")).to_contain_text("4D+1")
    sheet.get_by_label("Difficulty").select_option("moderate")
    script_dice(3, 3, 3, 3, 4)
    row(sheet, "blaster").click()
    expect(tray).to_contain_text("Failure against 15")
    expect(tray.locator(".total")).to_have_text("13")

    tray.get_by_role("button", name="+1D (1 CP)").dblclick(delay=60)
    expect(tray).to_contain_text("Success against 15")
    expect(sheet.get_by_role("button", name="4 Char. pts")).to_be_visible()
    assert_accessible(sheet)

    script_dice(3, 3, 3)
    sheet.get_by_role("button", name="Resist damage").click()
    sheet.get_by_label("Damage: a total or a dice code").fill("14")
    assert_accessible(sheet)
    sheet.get_by_role("button", name="Resist 3D").click()
    expect(sheet.locator("#sheet-head")).to_contain_text("Wounded −1D")
    expect(tray).to_contain_text("Wounded")

    sheet.reload()
    expect(tray).to_be_hidden()
    sheet.get_by_role("button", name="Last roll").click()
    expect(tray).to_contain_text("against 14")


def test_the_gms_doings_arrive_without_a_reload(sheet, cast, script_dice):
    for _ in range(2):
        sheet.get_by_label("One more action").click()
    expect(row(sheet, "blaster")).to_contain_text("3D+1")
    cast.gm.do(cast.campaign, "next-round")
    expect(sheet.get_by_label("Actions this round")).to_have_value("1")

    cast.gm.do(cast.kael, "warn-of-dark-side", reason="He has surrendered")
    expect(sheet.locator("#banners")).to_contain_text("He has surrendered")
    cast.gm.do(cast.kael, "gain-dark-side-point")
    script_dice(4)
    sheet.get_by_role("button", name="Roll the check").click()
    expect(sheet.get_by_role("button", name="Roll the check")).to_be_hidden()
    expect(sheet.get_by_role("button", name="1 Dark side")).to_be_visible()


def test_a_force_point_doubles_the_next_roll_only(sheet):
    sheet.get_by_role("button", name="1 Force pts").click()
    sheet.get_by_role("button", name="Spend a Force Point").click()
    expect(row(sheet, "blaster")).to_contain_text("10D+2")
    sheet.get_by_label("Total of real dice").fill("40")
    row(sheet, "blaster").click()
    expect(sheet.locator("#tray")).to_contain_text("No CP with a Force Point")
    expect(sheet.locator("#tray .total")).to_have_text("40")
    expect(sheet.locator("#banner-force-point")).to_be_hidden()


def test_options_are_flagged_and_last_for_one_roll(sheet, assert_accessible):
    # Tall enough that the flags cover no row, which axe would count as a small target.
    sheet.set_viewport_size({"width": 360, "height": 2000})
    sheet.get_by_label("More options").click()
    sheet.get_by_label("Modifier").fill("-1D")
    sheet.get_by_label("Real wild die").fill("63")
    sheet.get_by_label("Other real dice").fill("4 2 5")
    expect(sheet.locator("#roll-flags")).to_contain_text("Modifier -1D")
    expect(row(sheet, "blaster")).to_contain_text("4D+1")
    assert_accessible(sheet)

    row(sheet, "blaster").click()
    expect(sheet.locator("#tray .total")).to_have_text("21")
    expect(sheet.locator("#roll-flags")).to_be_hidden()
    expect(row(sheet, "blaster").locator(".code")).to_have_text("5D+1")


def test_an_untrained_skill_is_found_in_either_language_and_rolled_against_a_hero(sheet, cast, script_dice):
    sheet.get_by_label("Difficulty").select_option("hero")
    sheet.get_by_label("What the opponent rolls").select_option("strength")
    sheet.get_by_label("Find a skill").fill("MARCHAND")
    expect(row(sheet, "bargain")).to_be_visible()
    expect(row(sheet, "blaster")).to_be_hidden()
    script_dice(2, 2, 5, 5, 5)
    row(sheet, "bargain").click()
    expect(sheet.locator("#tray")).to_contain_text("Success against 4")


def test_a_damage_code_goes_in_the_same_field(sheet, script_dice):
    script_dice(2, 2, 5, 5, 5)
    sheet.get_by_role("button", name="Resist damage").click()
    sheet.get_by_label("Damage: a total or a dice code").fill("2d+1")
    sheet.keyboard.press("Enter")
    expect(sheet.locator("#tray")).to_contain_text("against 5")


def test_a_trait_is_pinned_and_rolled_from_its_sum(sheet, script_dice, assert_accessible):
    sheet.get_by_label("Details, Astrogation").click()
    expect(sheet.locator("dialog")).to_contain_text("Chance of success")
    assert_accessible(sheet)
    sheet.get_by_role("button", name="Add to favourites").click()
    sheet.locator("#favorites").get_by_label("Details, Astrogation").click()
    script_dice(2, 2, 2, 2)
    sheet.get_by_role("button", name="Roll 4D+2").click()
    expect(sheet.locator("#tray .total")).to_have_text("10")


def test_the_free_roller_works_at_a_table_and_without_an_account(sheet, page, script_dice, assert_accessible):
    script_dice(6, 2, 3)
    sheet.get_by_role("tab", name="Table").click()
    sheet.get_by_role("button", name="Free roll").click()
    sheet.get_by_role("button", name="2D", exact=True).click()
    expect(sheet.locator("dialog .total")).to_have_text("11")

    page.goto("/dice/")
    page.get_by_label("Dice code").fill("3d+1")
    page.get_by_label("Difficulty").fill("4")
    page.get_by_role("button", name="Roll", exact=True).click()
    expect(page.locator(".roller-result")).to_contain_text("100% chance")
    assert_accessible(page)


def test_the_printed_sheet_shows_the_wound_and_the_powers(open_page, cast):
    cast.gm.do(cast.selena, "set-wound", wound="wounded")
    page = open_page(cast.ben.user)
    page.goto(f"/characters/{cast.selena.id}/")
    page.emulate_media(media="print")

    expect(page.locator("#sheet-head").get_by_text("Wounded")).to_be_visible()
    expect(page.get_by_role("group", name="Known powers").get_by_role("button").first).to_be_visible()
