import pytest
from playwright.sync_api import expect

ROLLS = """<form data-api="/stage/roll"><input name="actions" type="number" value="2">
<button name="skill" value="dodge">Dodge</button>
<button name="skill" value="blaster">Blaster</button></form>"""
NOTES = '<textarea aria-label="Notes" data-autosave="/stage/notes" data-version="3">Old</textarea>'


def test_a_form_becomes_nested_typed_json(stage):
    page = stage.open("""<form id="options"><input type="checkbox" name="private"></form>
    <form data-api="/stage/x" data-include="#options" data-body='{"entered":{"wild":[6]}}'>
      <input name="entered.total" type="number" value="14"><input name="empty.total" type="number">
      <input name="reason"><input name="title" data-keep-blank><input name="off" value="x" disabled>
      <input type="checkbox" name="heroes[]" value="a" checked>
      <input type="checkbox" name="heroes[]" value="b">
      <input type="checkbox" name="powers[]" value="c">
      <input type="radio" name="mode" value="a" checked><input type="radio" name="mode" value="b">
      <div data-show-when="mode=b"><input name="concealed" required></div>
      <select name="actions" data-json><option>2</option></select>
      <button name="skill" value="dodge">Go</button></form>""")
    page.get_by_text("Go", exact=True).click()
    assert stage.bodies(1) == [
        {
            "private": False,
            "entered": {"total": 14, "wild": [6]},
            "title": "",
            "heroes": ["a"],
            "powers": [],
            "mode": "a",
            "actions": 2,
            "skill": "dodge",
        }
    ]


@pytest.mark.parametrize("failure", ["drop", (503, {})])
def test_a_retry_keeps_its_key_and_a_new_tap_gets_its_own(stage, faults, failure):
    faults.allow("^503")
    stage.answers = [failure]
    page = stage.open(ROLLS)
    page.get_by_text("Dodge").click()
    page.get_by_role("button", name="Retry").click()
    expect(page.get_by_role("button", name="Retry")).to_be_hidden()
    page.get_by_text("Dodge").click()
    assert stage.bodies(3) == [{"actions": 2, "skill": "dodge"}] * 3
    first, retry, second = stage.keys()
    assert first == retry != second


def test_writes_wait_their_turn_with_the_values_of_their_tap(stage):
    stage.answers = ["hold"]
    page = stage.open(ROLLS)
    page.get_by_text("Dodge").click()
    page.get_by_text("Blaster").click()
    page.fill("[name=actions]", "5")
    assert len(stage.bodies(1)) == 1
    stage.held[0].fulfill(json={})
    assert stage.bodies(2)[1] == {"actions": 2, "skill": "blaster"}


def test_a_double_tap_creates_one_thing_and_goes_to_it(stage):
    stage.answers = ["hold"]
    page = stage.open('<form data-api="/stage/x" data-then="/stage/{hero.id}"><button>Create</button></form>')
    stage.fragments["kael"] = "<h1>Kael</h1>"
    page.get_by_text("Create").dblclick()
    stage.wait_for(lambda: stage.held)
    stage.held[0].fulfill(json={"hero": {"id": "kael"}})
    page.wait_for_url("**/stage/kael")
    assert len(stage.writes) == 1


def test_a_refusal_shows_beside_its_field_and_survives_a_refresh(stage):
    form = """<form data-api="/stage/x"><label class="field"><span>Amount</span><input name="amount"></label>
    <button>Spend</button></form>"""
    violations = [{"field": "amount", "message": "Too <many>"}, {"field": "", "message": "Not now"}]
    stage.answers = [(422, {"violations": violations})]
    page = stage.open_live(form)
    page.get_by_label("Amount").fill("99")
    page.get_by_text("Spend").click()
    expect(page.locator(".field + .error")).to_have_text("Too <many>")
    stage.change(form)
    expect(page.get_by_role("alert")).to_have_text(["Not now", "Too <many>"])
    expect(page.get_by_label("Amount")).to_have_value("99")
    expect(page.get_by_label("Amount")).to_have_attribute("aria-invalid", "true")
    page.get_by_text("Spend").click()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_dialog_can_be_retried_then_closes_and_offers_undo(stage):
    stage.fragments["hit"] = (
        '<form data-api="/stage/x"><input name="n" autofocus><button>Apply</button></form>'
    )
    stage.answers = ["drop", (200, {"event": {"summary": "Kael is wounded", "undo_url": "/stage/undo"}})]
    page = stage.open('<button data-dialog="/stage/hit">Hit</button>')
    page.get_by_text("Hit", exact=True).click()
    expect(page.locator("[name=n]")).to_be_focused()
    page.get_by_text("Apply").click()
    page.get_by_role("button", name="Retry").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(page.get_by_text("Hit", exact=True)).to_be_focused()
    page.get_by_role("button", name="Undo").click()
    stage.bodies(3)
    assert stage.writes[2].url.endswith("/stage/undo")


def test_a_file_goes_as_multipart(stage):
    page = stage.open('<form data-api="/stage/x" data-send-on-change><input type="file" name="file"></form>')
    page.set_input_files("[name=file]", {"name": "a.png", "mimeType": "image/png", "buffer": b"png"})
    stage.wait_for(lambda: stage.writes)
    assert stage.writes[0].headers["content-type"].startswith("multipart/form-data")


def test_autosave_carries_the_version_forward(stage):
    stage.answers = [(200, {"version": 4}), (200, {"version": 5})]
    page = stage.open(NOTES)
    page.get_by_label("Notes").fill("New")
    expect(page.get_by_text("Saved")).to_be_visible()
    page.get_by_label("Notes").fill("Newer")
    assert stage.bodies(2) == [{"text": "New", "version": 3}, {"text": "Newer", "version": 4}]


@pytest.mark.parametrize(("choice", "text"), [("Keep mine", "Mine"), ("Take theirs", "Theirs")])
def test_an_autosave_conflict_is_the_users_to_settle(stage, choice, text):
    stage.fragments["notes"] = {"text": "Theirs", "version": 7}
    stage.answers = [(409, {}), (200, {"version": 8})]
    page = stage.open(NOTES)
    page.get_by_label("Notes").fill("Mine")
    page.get_by_text(choice).click()
    expect(page.get_by_text("Saved")).to_be_visible()
    expect(page.get_by_label("Notes")).to_have_value(text)
    assert stage.bodies(1)[1:] == ([{"text": "Mine", "version": 7}] if text == "Mine" else [])
