from hypothesis import given, settings
from hypothesis import strategies as st

from game.progress.profile import Profile, Stamped, merge
from game.progress.record import read_record, write_record

names = st.sampled_from(["cascade", "hints", "from-the-future"])


def stamped(values):
    return st.dictionaries(names, st.builds(Stamped, st.integers(0, 3), values))


profiles = st.builds(
    Profile,
    bests=st.dictionaries(names, st.integers(0, 9)),
    settings=stamped(st.booleans() | st.integers(0, 1) | st.text(max_size=2)),
    games=stamped(st.none() | st.dictionaries(names, st.integers(0, 2))),
)


def same(one, other):
    return write_record(one) == write_record(other)


@settings(max_examples=300)
@given(profiles, profiles, profiles)
def test_the_merge_is_commutative_associative_and_idempotent(a, b, c):
    assert same(merge(a, b), merge(b, a))
    assert same(merge(merge(a, b), c), merge(a, merge(b, c)))
    assert same(merge(a, a), a)


@given(profiles, profiles)
def test_no_merge_lowers_a_best(a, b):
    assert all(merge(a, b).bests[name] >= best for name, best in a.bests.items())


@given(profiles, profiles)
def test_a_change_beats_all_that_came_before_it(a, b):
    changed = merge(a, b).with_setting("hints", "new").with_game("cascade", None)
    merged = merge(merge(a, changed), b)
    assert merged.settings["hints"].value == "new"
    assert merged.game("cascade") is None


@given(profiles)
def test_a_profile_survives_its_record(profile):
    assert read_record(write_record(profile)) == profile


def test_the_last_table_played_comes_first_and_only_an_unfinished_game_continues():
    profile = Profile().with_game("cascade", {}).with_game("gem11-square", {"over": False})
    profile = profile.with_game("drop", {"over": True}).with_game("gem11", None)
    assert [table.key for table in profile.recent_tables()] == ["drop", "gem11-square", "cascade"]
    assert profile.table_to_continue().key == "gem11-square"
