import pytest

from tests.rules.saga.homebrew.saga_samples import FROST, IRON_HIDE, STRAFE, TRACKER


def test_the_api_lists_every_unleashed_ability_with_what_is_missing(saga_cast):
    saga_cast.gm.do(saga_cast.campaign, "define-unleashed", **STRAFE)
    abilities = saga_cast.ana.get(f"characters/{saga_cast.kael.id}/saga/unleashed/").json()["abilities"]
    assert len(abilities) == 26
    cleave = next(one for one in abilities if one["key"] == "cleave")
    assert [one["code"] for one in cleave["missing"]] == ["saga-needs-unleashed", "saga-ability-needs"]


def test_a_d6_table_has_neither_list(cast):
    assert cast.ana.get(f"characters/{cast.kael.id}/saga/unleashed/").status_code == 422
    assert cast.ana.get(f"campaigns/{cast.campaign.id}/saga/homebrew/").status_code == 422


@pytest.mark.parametrize(
    ("command", "kind", "entry"),
    [
        ("define-feat", "feats", IRON_HIDE),
        ("define-talent", "talents", TRACKER),
        ("define-power", "powers", FROST),
        ("define-unleashed", "unleashed", STRAFE),
    ],
)
def test_members_read_the_homebrew_and_the_gm_can_edit_it(saga_cast, client, command, kind, entry):
    campaign = saga_cast.campaign
    key = saga_cast.gm.do(campaign, command, **entry)["result"]["key"]
    assert [
        one["key"] for one in saga_cast.ana.get(f"campaigns/{campaign.id}/saga/homebrew/").json()[kind]
    ] == [key]
    client.force_login(saga_cast.gm.user)
    assert key in client.get(f"/campaigns/{campaign.id}/homebrew/").text
    assert command in client.get(f"/campaigns/{campaign.id}/homebrew/form/?kind={kind}&key={key}").text
