from hypothesis import given, settings
from hypothesis import strategies as st

from game.progress.profile import Profile, Stamped, merge
from game.progress.record import read_record, write_record
from game.progress.trail.standing import next_level
from game.progress.trail.stock import stock_of, with_one_spent

names = st.sampled_from(["cascade", "hints", "from-the-future"])


def stamped(values):
    return st.dictionaries(names, st.builds(Stamped, st.integers(0, 3), values))


profiles = st.builds(
    lambda **fields: Profile(**fields),
    bests=st.dictionaries(names, st.integers(0, 9)),
    settings=stamped(st.booleans() | st.integers(0, 1) | st.text(max_size=2)),
    games=stamped(st.none() | st.dictionaries(names, st.integers(0, 2))),
    stars=st.dictionaries(st.sampled_from(["1", "2", "120", "121"]), st.integers(0, 3)),
    spent=st.dictionaries(st.sampled_from(["a/smash", "b/smash", "a/rescue"]), st.integers(0, 4)),
    levels=stamped(st.none() | names | st.dictionaries(st.just("text"), st.text(max_size=2))),
    release_level=st.integers(0, 2),
    release_stars=st.integers(0, 2),
    marks=st.frozensets(st.sampled_from(["lesson/1", "lesson/2", "from-the-future"])),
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
def test_no_merge_loses_a_star_or_a_mark_or_gives_back_what_was_spent(a, b):
    merged = merge(a, b)
    assert all(merged.stars[level] >= stars for level, stars in a.stars.items())
    assert next_level(merged) == max(next_level(a), next_level(b))
    assert merged.marks == a.marks | b.marks
    for item in ("smash", "rescue"):
        assert 0 <= stock_of(merged, item) <= min(stock_of(a, item), stock_of(b, item))


def test_each_devices_spending_counts_once_and_an_overdraft_is_forgiven():
    phone, tablet = (with_one_spent(Profile(), "smash", device) for device in ("a", "b"))
    both = merge(merge(phone, tablet), phone)
    assert (stock_of(both, "smash"), stock_of(both, "swap")) == (1, 3)
    phone, tablet = (with_one_spent(both, "smash", device) for device in ("a", "b"))
    assert stock_of(merge(phone, tablet), "smash") == 0


@given(profiles, profiles)
def test_a_change_beats_all_that_came_before_it(a, b):
    changed = merge(a, b).with_setting("hints", "new").with_game("cascade", None)
    merged = merge(merge(a, changed), b)
    assert merged.settings["hints"].value == "new"
    assert merged.game("cascade") is None


@given(profiles)
def test_a_profile_survives_its_record(profile):
    assert read_record(write_record(profile)) == profile


def test_the_last_table_played_comes_first_and_only_a_game_under_way_continues():
    profile = (
        Profile()
        .with_game("gem11-square", {"seed": 1})
        .with_game("cascade", {"seed": 1, "log": ""})
    )
    profile = profile.with_game("drop", {"seed": 1, "over": True}).with_game("gem11", None)
    assert [table.key for table in profile.recent_tables()] == ["drop", "cascade", "gem11-square"]
    assert profile.table_to_continue().key == "gem11-square"
