from tests.cast import codes


def test_a_player_is_offered_only_their_own_hero_as_a_healer(cast):
    cast.gm.do(cast.selena, "set-wound", wound="mortally-wounded")
    cast.gm.do(cast.kael, "set-wound", wound="wounded")
    dialog = cast.ana.page(f"/characters/{cast.kael.id}/sheet/health/")
    assert "Treat Séléna Dréval" in dialog
    assert "<b>Stabilise</b> · Moderate" in dialog
    assert f"{cast.selena.id}/d6/" not in dialog
    assert "supplied" not in dialog


def test_the_api_tells_what_care_a_patient_needs(cast):
    cast.gm.do(cast.kael, "set-wound", wound="incapacitated")
    cast.gm.do(cast.campaign, "pass-time", days=4)
    cast.gm.do(cast.selena, "use-medpac", patient=cast.kael.id, supplied=True, entered={"total": 14})
    healing = cast.ana.sheet(cast.kael)["healing"]
    assert (healing["days_rested"], healing["days_needed"], healing["roll_due"]) == (4, 14, None)
    assert (healing["medpac_difficulty"], healing["first_aid"]) == ("difficult", "rouse")


def test_a_patient_must_be_at_the_table(cast):
    assert codes(cast.ana.send(cast.kael, "use-medpac", patient=cast.campaign.id)) == ["unknown-character"]
