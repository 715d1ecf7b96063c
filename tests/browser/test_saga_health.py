from playwright.sync_api import expect


def test_a_hero_is_hit_escapes_death_and_is_healed(server, saga_cast, open_page, assert_accessible):
    page = open_page(saga_cast.ana.user)
    page.goto(f"/characters/{saga_cast.kael.id}/")
    vitals = page.locator(".saga-vitals")
    vitals.click()
    page.get_by_label("Damage: a total or dice").fill("30")
    expect(page.locator("#hit-forecast")).to_contain_text("18/48 HP, condition −1")
    assert_accessible(page)
    page.get_by_role("button", name="Take it").click()
    expect(vitals).to_contain_text("18/48")

    saga_cast.gm.do(saga_cast.kael, "take-damage", damage_total=20)
    page.reload()
    page.get_by_role("button", name="Escape death").click()
    expect(page.locator("#banner-unconscious")).to_contain_text("Constitution +2 against 10 (65%)")
    vitals.click()
    page.get_by_label("Hit points healed").fill("5")
    page.get_by_role("button", name="Heal", exact=True).click()
    expect(vitals).to_contain_text("5/48")
    vitals.click()
    page.get_by_role("button", name="Second wind").click()
    expect(vitals).to_contain_text("19/48")
