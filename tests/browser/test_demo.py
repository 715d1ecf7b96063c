import re

from playwright.sync_api import expect


def test_a_visitor_tries_both_sides_of_the_demo_table_and_leaves(open_page, assert_accessible):
    page = open_page(width=360)
    page.goto("/")
    page.get_by_role("button", name="Try the demo table").first.click()
    expect(page.get_by_role("button", name="GM view", pressed=True)).to_be_visible()
    expect(page.get_by_role("main")).to_contain_text("Ysane Tavrel")

    page.get_by_role("button", name="Player view").click()
    expect(page).to_have_title(re.compile("Dax Orrin"))
    assert_accessible(page)

    page.get_by_role("complementary", name="Demo").get_by_role("button", name="Leave").click()
    expect(page.get_by_role("link", name="Sign in").first).to_be_visible()
