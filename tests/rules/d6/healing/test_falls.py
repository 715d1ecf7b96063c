import pytest

BANDS = [(3, 6, 2), (7, 12, 3), (13, 18, 4), (19, 30, 5), (31, 50, 7), (51, 10_000, 9)]


@pytest.mark.parametrize(("meters", "dice"), [(edge, dice) for *edges, dice in BANDS for edge in edges])
def test_the_height_gives_the_damage(bench, patient, meters, dice):
    result = bench.do(patient("unhurt"), "fall", *[2] * dice, meters=meters, entered={"total": 30})
    assert result.damage == 2 * dice


def test_a_fall_under_three_meters_is_harmless(bench, patient):
    assert bench.refused(patient("unhurt"), "fall", meters=2) == ["fall-too-short"]


def test_a_fall_wounds_like_any_hit(bench, patient):
    assert bench.do(patient("unhurt"), "fall", 3, 3, 3, meters=10, damage_total=13).wound == "wounded"
