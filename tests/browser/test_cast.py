from playwright.sync_api import expect


def test_the_gm_adds_rolls_and_edits_npcs(cast, open_page, assert_accessible):
    page = open_page(cast.gm.user, width=1440)
    page.goto(f"/campaigns/{cast.campaign.id}/cast/")
    page.get_by_role("button", name="Stormtrooper").click()
    trooper = page.get_by_role("article", name="Stormtrooper")
    trooper.get_by_role("button", name="Dodge").click()
    expect(trooper.locator(".roll")).to_contain_text("Dodge · 3D")

    page.get_by_role("button", name="New NPC").click()
    form = page.get_by_role("dialog")
    form.locator("[name=name]").fill("Rancor")
    form.get_by_label("Strength").fill("7d")
    form.get_by_role("searchbox").fill("climb")
    form.get_by_role("textbox", name="Climbing").fill("8D")
    assert_accessible(page)
    form.get_by_role("button", name="Add to the cast").click()
    rancor = page.get_by_role("article", name="Rancor")
    rancor.get_by_role("button", name="Edit the codes").click()
    form.get_by_role("textbox", name="Climbing").fill("")
    form.get_by_role("combobox").select_option("brawling")
    form.get_by_role("textbox", name="Name").fill("Bite")
    form.get_by_label("Dice code").fill("9D")
    form.get_by_role("button", name="Apply the codes").click()
    expect(rancor.get_by_role("button", name="Bite 9D")).to_be_visible()
    expect(rancor).not_to_contain_text("Climbing")
    assert_accessible(page)


def test_a_note_reaches_another_player_as_it_is_typed(cast, open_page, assert_accessible):
    writer, reader = open_page(cast.ana.user), open_page(cast.ben.user)
    for page in (writer, reader):
        page.goto(f"/campaigns/{cast.campaign.id}/journal/")
    reader.get_by_role("searchbox").fill("epee")
    writer.get_by_role("button", name="New note").click()
    writer.get_by_label("Title").fill("Clues")
    writer.get_by_role("button", name="Write").click()
    writer.get_by_role("textbox", name="Text").fill("Une **épée**")

    reader.get_by_role("link", name="Clues").click()
    expect(reader.locator(".prose strong")).to_have_text("épée")
    assert_accessible(writer)
