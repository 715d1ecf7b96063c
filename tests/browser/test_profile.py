import re

from PIL import Image
from playwright.sync_api import expect


def open_profile(open_page, person, character, **options):
    page = open_page(person.user, **options)
    page.goto(f"/characters/{character.id}/#profile")
    page.locator("#profile-history li").first.wait_for()
    return page


def test_a_name_and_a_portrait_reach_the_rest_of_the_table(open_page, cast, assert_accessible, tmp_path):
    ana = open_profile(open_page, cast.ana, cast.kael, width=360)
    ben = open_profile(open_page, cast.ben, cast.kael)

    ana.locator("#text-name").fill("Kael the Bold")
    expect(ben.locator("#profile-identity")).to_contain_text("Kael the Bold")

    (tmp_path / "notes.png").write_text("Not a picture")
    ana.get_by_label("Add a portrait").set_input_files(tmp_path / "notes.png")
    expect(ana.get_by_text("This file is not a picture").first).to_be_visible()
    Image.new("RGB", (900, 1200), "teal").save(tmp_path / "kael.jpg")
    ana.get_by_label("Add a portrait").set_input_files(tmp_path / "kael.jpg")
    expect(ben.get_by_alt_text("Portrait of Kael the Bold")).to_have_js_property("naturalHeight", 640)
    assert_accessible(ana)


def test_a_clone_is_archived_then_deleted(open_page, cast):
    page = open_profile(open_page, cast.ana, cast.kael, language="fr")
    page.get_by_role("button", name="Dupliquer").click()
    page.get_by_role("dialog").get_by_role("button", name="Dupliquer").click()
    expect(page).to_have_title(re.compile(r"Kael Voss \(copie\)"))

    page.goto(f"{page.url}#profile")
    page.get_by_role("button", name="Archiver").click()
    page.on("dialog", lambda question: question.accept())
    page.get_by_role("button", name="Supprimer").click()
    page.wait_for_url("/")
    assert [one["name"] for one in cast.ana.get("characters/").json()["results"]] == ["Kael Voss"]
