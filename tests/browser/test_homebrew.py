from playwright.sync_api import expect

from rules.d6.catalogue import catalogue


def test_a_gm_starts_from_existing_entries_and_a_player_sees_them(open_page, assert_accessible, cast):
    gm, player = open_page(cast.gm.user, width=1440), open_page(cast.ana.user, language="fr")
    player.goto(f"/campaigns/{cast.campaign.id}/homebrew/")
    gm.goto(f"/campaigns/{cast.campaign.id}/settings/")
    gm.get_by_role("link", name="Homebrew").click()
    copies = [
        ("New species", "species", "wookiee"),
        ("New skill", "skills", "medicine"),
        ("New power", "powers", "telekinesis"),
        (
            "New item",
            "items",
            next(key for key, item in catalogue().items.items() if item.weapon and item.weapon.blast),
        ),
    ]
    for button, kind, key in copies:
        gm.get_by_role("button", name=button).click()
        gm.get_by_label("Start from an existing entry").select_option(key)
        gm.get_by_role("button", name="Copy").click()
        expect(gm.locator(f"#homebrew-model option[value={key}][selected]")).to_be_attached()
        gm.get_by_label("Name in English").fill(f"My {key}")
        gm.get_by_role("button", name="Add to the table").click()
        expect(gm.locator(f"#homebrew-{kind}")).to_contain_text(f"My {key}")
        cast.campaign.refresh_from_db()
        (copy,), model = getattr(cast.campaign.state.homebrew, kind).values(), getattr(catalogue(), kind)[key]
        # A form keeps the lesser texts in one language only.
        texts = {"key", "name", "page", "height", "steps", "time"}
        assert copy.model_dump(exclude=texts) == model.model_dump(exclude=texts)
    expect(player.locator("#homebrew")).to_contain_text("My wookiee")
    assert_accessible(player)

    gm.get_by_role("button", name="Edit My wookiee").click()
    gm.get_by_label("Strength, min.").fill("9D")
    gm.get_by_role("button", name="Save the changes").click()
    expect(gm.locator("dialog")).to_contain_text("the minimum, 9D, is above the maximum")
    assert_accessible(gm)
    gm.get_by_role("button", name="Cancel").click()
    gm.get_by_role("button", name="Archive My wookiee").click()
    expect(player.locator("#homebrew-species")).to_contain_text("En archive")
