from playwright.sync_api import expect


def test_a_fall_a_medpac_and_days_of_rest(server, cast, open_page, script_dice, assert_accessible):
    sheet, board = open_page(cast.ana.user, language="fr"), open_page(cast.gm.user, width=1440)
    sheet.goto(f"/characters/{cast.kael.id}/")
    board.goto(f"/campaigns/{cast.campaign.id}/")
    card = board.locator(f"#hero-{cast.kael.id}")

    card.get_by_role("button", name="Hit").click()
    board.get_by_text("A fall from a height").click()
    script_dice(5, 5, 4, 3, 3, 3)
    board.get_by_role("button", name="7–12").click()
    expect(card).to_contain_text("Wounded")

    card.get_by_role("button", name="Heal").click()
    board.get_by_label("Treated by").select_option(label="Kael Voss")
    board.get_by_text("Options for the roll").click()
    board.get_by_label("Total of real dice").fill("9")
    board.get_by_label("Treated by").select_option(label="Séléna Dréval")
    expect(board.get_by_role("button", name="Bacta tank")).to_be_hidden()
    board.get_by_label("A bacta tank is at hand").check()
    expect(board.get_by_role("button", name="Bacta tank")).to_contain_text("On a failure: Incapacitated")
    assert_accessible(board)
    board.get_by_role("button", name="Medpac · Easy").click()
    expect(card).to_contain_text("Next medpac today: Moderate")

    cast.gm.do(cast.selena, "set-wound", wound="mortally-wounded")
    cast.gm.do(cast.campaign, "pass-time", days=3)
    expect(board.locator("#healing-rolls")).to_contain_text("Kael Voss")
    board.get_by_role("button", name="Survives").click()
    sheet.locator("#banner-healing button").click()
    expect(sheet.get_by_role("heading", name="Soigner Séléna Dréval")).to_be_visible()
    assert_accessible(sheet)
    script_dice(3, 2, 2)
    sheet.get_by_role("button", name="Au repos").click()
    expect(card).to_contain_text("Unhurt")
