from hypothesis import given
from hypothesis import strategies as st

from rules.core.changes import UndoPolicy, diff, revert

keys = st.sampled_from("abc")
values = st.recursive(
    st.none() | st.integers(0, 3) | st.lists(st.integers(0, 1)), lambda inner: st.dictionaries(keys, inner)
)
documents = st.dictionaries(keys, values)


@given(documents, documents)
def test_reverting_a_difference_gives_back_what_was_there(before, after):
    assert revert(after, diff(before, after), UndoPolicy()) == before


def test_a_counter_goes_back_by_its_difference():
    changes = diff({"points": 5}, {"points": 8})
    assert revert({"points": 7}, changes, UndoPolicy(counters=frozenset({"points"}))) == {"points": 4}


def test_a_loose_leaf_that_changed_since_is_left_alone():
    changes, policy = (
        diff({"turn": {"actions": 3}}, {"turn": {"actions": 1}}),
        UndoPolicy(loose=frozenset({"turn"})),
    )
    assert revert({"turn": {"actions": 2}}, changes, policy) == {"turn": {"actions": 2}}
    assert revert({"turn": {"actions": 1}}, changes, policy) == {"turn": {"actions": 3}}
