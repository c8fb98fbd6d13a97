import random

from sqlalchemy import insert

from game.server.store import entries, players, tables
from game.server.store.ranks import Board
from tests.server.device import DAILY, accepted, daily, refused


def test_a_page_names_its_entries_and_marks_the_caller(client, ada, bob):
    games = sorted((daily(opening=0), daily(opening=1)), key=lambda game: game.state.score)
    low, high = (game.state.score for game in games)
    accepted(ada.submit(games[0]))
    accepted(bob.submit(games[1]))
    assert ada.ranks(DAILY) == {
        "total": 2,
        "entries": [
            {"rank": 1, "name": "Bob", "score": high, "is_you": False},
            {"rank": 2, "name": "Ada", "score": low, "is_you": True},
        ],
        "you": {"rank": 2, "score": low},
    }
    assert accepted(client.get(f"/api/ranks/{DAILY}?offset=1&limit=1")) == {
        "total": 2,
        "entries": [{"rank": 2, "name": "Ada", "score": low, "is_you": False}],
        "you": None,
    }
    assert ada.ranks(f"{DAILY}?offset={10**30}")["entries"] == []
    assert ada.ranks("time") == {"total": 0, "entries": [], "you": None}


def test_a_bad_board_or_page_is_refused(client):
    for path in ("drop", "daily-2027-02-30", "time?limit=101", "time?offset=-1", "time?limit=x"):
        assert refused(client.get(f"/api/ranks/{path}")) == (422, "malformed")


def test_pages_and_ranks_agree_with_a_plain_sort(client):
    dice = random.Random(1)
    with client.app.state.services.database.engine.connect() as connection:
        connection.exec_driver_sql("BEGIN")
        held = {}
        for player in range(1, 201):
            connection.execute(insert(tables.players).values(id=player, name=""))
            score = dice.choice([0, 63, 64, 65, 1023, 1024, dice.randrange(3000), 10**11])
            held[player] = entries.add(connection, player, "time", score)
        for player in dice.sample(sorted(held), 60):
            players.remove(connection, player)
            del held[player]

        board = Board(connection, "time")
        in_order = sorted(held.values(), key=lambda entry: (-entry.score, entry.id))
        assert board.total == len(in_order)
        for offset, entry in enumerate(in_order):
            assert board.rank_of(entry) == offset + 1
            page = [line.entry_id for line in board.page(offset, 7)]
            assert page == [each.id for each in in_order[offset : offset + 7]]
