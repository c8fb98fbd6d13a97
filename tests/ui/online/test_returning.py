"""A player who comes back after the server has forgotten them."""

from game.progress.imports import read_import
from game.progress.online.sync import gist
from game.progress.ranks.exports import ranks_in
from game.progress.ranks.record import read_ranks
from game.progress.ranks.store import RANKS_KEY
from game.server.limits import DAY, PLAYER_SECONDS
from tests.games import keep, played, store_ranks
from tests.server.device import rows_in
from tests.test_releases import FACTS, SAVE


def all_of(phone):
    return gist(phone.profile), sorted(read_ranks(phone.storage.items[RANKS_KEY]))


def test_a_long_time_players_whole_save_and_ranks_go_back_to_the_server(client, clock, new_phone):
    phone, tablet = new_phone(), new_phone()
    tablet.enter(phone.link_code())
    tablet.close()
    phone.close()
    waiting = played(2, seed=77).to_json()
    keep(phone.storage, read_import(SAVE).with_put_by("cascade", [waiting]))
    store_ranks(phone.storage, ranks_in(SAVE))
    phone.open(today=FACTS["today"])
    phone.close()
    before = all_of(phone)

    clock.now += PLAYER_SECONDS + DAY
    client.get("/api/ranks/time")
    assert rows_in(client)["profiles"] == []
    # The tablet has none of it, and is the first to come back.
    for device in (tablet, phone, tablet):
        device.open(today=FACTS["today"])
    assert all_of(phone) == all_of(tablet) == before
    assert waiting in tablet.profile.games_at("cascade")
