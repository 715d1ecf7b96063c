from playwright.sync_api import expect


def test_a_skill_is_raised_in_two_taps_and_gained_when_time_passes(
    server, cast, open_page, assert_accessible
):
    page, gm = open_page(cast.ana.user), open_page(cast.gm.user, width=1440)
    page.goto(f"/characters/{cast.kael.id}/")
    page.click("[data-tab=advance]")
    page.get_by_role("button", name="Blaster, 5 CP", exact=True).click()
    expect(page.locator("#purchases")).to_contain_text("10 days left")
    assert_accessible(page)

    gm.goto(f"/campaigns/{cast.campaign.id}/")
    gm.get_by_role("button", name="Pass time").click()
    gm.get_by_role("button", name="Until all have trained").click()
    expect(gm.locator("#toolbar")).to_contain_text("Day 11")
    expect(page.locator("#raise-skills")).to_contain_text("5D+2 → 6D")
    assert cast.ana.sheet(cast.kael)["skills"]["blaster"] == "5D+2"
