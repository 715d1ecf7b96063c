import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("scheme", ["dark", "light"])
def test_a_wrong_address_gets_a_proper_page_under_the_strict_policy(open_page, assert_accessible, scheme):
    page = open_page(width=360, language="fr", color_scheme=scheme)
    assert page.goto("/nowhere/").status == 404
    expect(page.get_by_role("heading")).to_have_text("Perdu dans l’hyperespace")
    assert page.evaluate("swd6.words.retry") == "Réessayer"
    assert page.evaluate("document.fonts.load('600 1em Rajdhani').then((faces) => faces.length)") == 1
    assert_accessible(page)
