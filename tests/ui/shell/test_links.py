"""Links as people pass them on."""

from urllib.parse import parse_qsl, quote

import pytest

from game.rules.errors import MalformedError
from game.ui.shell.links import Link, parse_link
from tests.replays import CODE, ENDINGS, GAME, INSERTIONS

LINKS = [
    Link(replay=CODE),
    Link(custom=CODE),
    Link(challenge=CODE),
    Link("daily"),
    Link("gem11", "square"),
    Link("cascade", seed=1234),
    Link("trail", level=112),
    Link(screen="ranks"),
    Link(seed=25, board="A B / C f1"),
]
TERRAIN = "A+V B+I1 C+O1 / D+BE E+J+BE _"


def parsed(query):
    return parse_link(dict(parse_qsl(query.removeprefix("?"), keep_blank_values=True)))


@pytest.mark.parametrize("ending", ENDINGS, ids=ascii)
def test_what_follows_a_link_is_ignored(ending):
    assert [parsed(link.query + ending) for link in LINKS] == LINKS


@pytest.mark.parametrize("insertion", INSERTIONS, ids=ascii)
def test_a_link_may_be_broken_anywhere(insertion):
    for link in LINKS[:-1]:
        for place in range(1, len(link.query)):
            assert parsed(link.query[:place] + quote(insertion) + link.query[place:]) == link


@pytest.mark.parametrize("joint", ["&amp;", "&amp;amp;", "&utm_source=x&amp;"])
def test_a_link_copied_out_of_html_keeps_every_parameter(joint):
    assert [parsed(link.query.replace("&", joint)) for link in LINKS] == LINKS


@pytest.mark.parametrize("last", [".", "?", "*", "A>", "?#", "A-", "A|", "A!9", "c+JJ"])
@pytest.mark.parametrize("ending", ["", ".", "?", "!", ").", "?utm_source=x", "\u200b"], ids=ascii)
def test_a_board_keeps_the_marks_that_are_its_pieces(last, ending):
    assert parse_link({"board": f"B {last}{ending}"}).board == f"B {last}"


def test_a_board_keeps_its_terrain_and_gravity_though_each_plus_arrives_as_a_space():
    link = parsed(f"board={TERRAIN}&gravity=slide.")
    assert link == parsed(link.query) == Link(board=TERRAIN, gravity="slide")


@pytest.mark.parametrize(
    ("gravity", "cause"),
    [("", "needs sliding gravity"), ("&gravity=up", "plain or slide, not 'up'")],
)
def test_a_board_with_the_wrong_gravity_is_refused_with_the_cause(open_game, gravity, cause):
    assert cause in open_game(f"board={TERRAIN}{gravity}").status


def test_a_board_may_be_quoted_in_a_reply():
    assert parse_link({"board": "A> \u200bB\n> C D\n>> E F"}).board == "A> B / C D / E F"


@pytest.mark.parametrize("value", ["-1", "1.5", "1,000", "1e3", ".5", "5x", "."])
def test_a_number_that_is_wrong_is_not_made_into_another(value):
    with pytest.raises(MalformedError, match=f"the seed '{value}' is not"):
        parsed(f"mode=drop&seed={value}")


def test_a_replay_that_was_passed_on_opens_under_its_own_address(open_game):
    player = open_game(f"replay={CODE[:30]}%E2%80%8B%3E%20{CODE[30:]}).?utm_source=x")
    assert player.figure("Final") == GAME.state.score
    assert player.host.location[0] == f"?replay={CODE}"
