"""Code that forgets the lock passes on SQLite, so these run on PostgreSQL."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from campaigns.models import Event

pytestmark = [pytest.mark.postgres, pytest.mark.django_db(transaction=True)]


def all_at_once(calls):
    barrier = Barrier(len(calls))

    def run(call):
        barrier.wait()
        try:
            return call().status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as pool:
        return Counter(pool.map(run, calls))


def test_fifty_threads_spending_ten_points(cast):
    cast.gm.do(cast.kael, "award", character_points=5)

    statuses = all_at_once([lambda: cast.ana.send(cast.kael, "spend-character-points", amount=1)] * 50)

    assert statuses == {200: 10, 422: 40}
    assert cast.ana.sheet(cast.kael)["character_points"] == 0
    assert Event.objects.filter(command="spend-character-points").count() == 10


def test_writes_to_many_sheets_neither_deadlock_nor_skip_a_number(cast):
    calls = [
        lambda: cast.gm.send(cast.campaign, "end-adventure", character_points=1),
        lambda: cast.gm.send(cast.kael, "award", character_points=1),
        lambda: cast.gm.send(cast.selena, "award", character_points=1),
    ]

    assert all_at_once(calls * 6) == {200: 18}
    assert [cast.gm.sheet(hero)["character_points"] for hero in (cast.kael, cast.selena)] == [17, 17]
    assert sorted(Event.objects.values_list("sequence", flat=True)) == list(range(1, 21))


def test_an_event_is_undone_once(cast):
    award = cast.gm.do(cast.kael, "award", character_points=1)

    assert all_at_once([lambda: cast.gm.undo(award)] * 8) == {200: 1, 422: 7}
