def test_the_sheet_shows_hit_points_and_defences(saga_cast):
    page = saga_cast.ana.page(f"/characters/{saga_cast.kael.id}/")
    assert "<b>48</b>/48" in page
    assert "17</b> <small>Fortitude" in page
