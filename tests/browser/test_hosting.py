import pytest

OPEN_SOCKET = """url => new Promise((resolve, reject) => {
    const socket = new WebSocket(url);
    window.heard = new Promise(hear => socket.onmessage = event => hear(event.data));
    window.heard = Promise.race([window.heard, new Promise(giveUp => setTimeout(giveUp, 15000))]);
    socket.onopen = resolve;
    socket.onerror = reject;
})"""


@pytest.fixture(autouse=True)
def _no_icon(faults):
    faults.allow("favicon.ico")


def test_a_page_hears_another_players_roll_under_the_content_security_policy(
    open_page, server, cast, script_dice
):
    page = open_page(cast.gm.user)
    page.goto("/healthz")
    page.evaluate(OPEN_SOCKET, f"{server.socket_url}/ws/campaigns/{cast.campaign.id}/")
    script_dice(*[2] * 10)
    result = cast.ana.do(cast.kael, "roll", attribute="strength")["result"]
    dice, _, pips = result["code"].partition("D")
    assert result["total"] == 2 * int(dice) + int(pips or 0)
    assert page.evaluate("window.heard") == '{"type":"changed"}'


def test_an_inline_script_does_not_run_and_counts_as_a_fault(page, faults):
    page.goto("/healthz")
    with page.expect_console_message(lambda message: "script-src" in message.text):
        page.evaluate("""() => {
            const script = document.createElement("script");
            script.textContent = "window.ran = true";
            document.body.append(script);
        }""")
    assert page.evaluate("window.ran") is None
    assert any("script-src" in fault for fault in faults.unexpected())
    faults.allow("script-src")


def test_the_accessibility_check_names_what_is_wrong(page, assert_accessible):
    page.set_content("<html lang='en'><title>Roll</title><main><button></button></main>")
    with pytest.raises(AssertionError, match="button-name"):
        assert_accessible(page)
