"""What each command does. Heavy imports wait until they are needed, so `step` starts at once."""

import json
from argparse import Namespace
from importlib.util import find_spec
from pathlib import Path

from game.progress import replay
from game.progress.game import Game
from game.rules.errors import MalformedError, RefusedError
from game.rules.match3.terrain import PLAIN_GRAVITY
from game.rules.mode import Setup, StepRequest
from game.rules.modes import FREE_PLAY, TIME_ATTACK, TRAIL, mode_named, table_for
from game.tools.bots import BOTS, play_out
from game.tools.project import ToolError, say
from game.tools.replay_input import code_in, text_given_by

_SERVER_PACKAGES = ("alembic", "fastapi", "pymysql", "sqlalchemy", "uvicorn")


def window(_: Namespace) -> None:
    from game.tools.window import open_window

    open_window()


def build(_: Namespace) -> None:
    web = _built_site()
    say(f"Built {web}/ and {web}.zip")


def serve(options: Namespace) -> None:
    from game.tools.site.serve import free_port, serve

    port = free_port(options.port)
    serve(_built_site(), port, options.lan)


def dev(options: Namespace) -> None:
    from game.tools.site.dev import develop
    from game.tools.site.serve import free_port

    develop(free_port(options.port))


def server(options: Namespace) -> None:
    if not all(map(find_spec, _SERVER_PACKAGES)):
        raise ToolError('the server needs its extra: run `pip install ".[server]"` in a clone')
    from game.server.run import run_server
    from game.server.site import Site
    from game.tools.site.serve import free_port

    def site() -> Site:
        return Site(options.site or _built_site())

    port = free_port(None) if options.port is None else options.port
    database = _own_database() if options.database is None else options.database
    run_server(options.host, port, database, options.proxy, site)


def _built_site() -> Path:
    from game.tools.site.build import build

    return build(Path())


def _own_database() -> str:
    from platformdirs import user_data_path

    file = user_data_path("gem-cascade-server", ensure_exists=True) / "server.sqlite"
    say(f"The database is {file}")
    return f"sqlite:///{file}"


def test(options: Namespace) -> None:
    from game.tools.checks import run_checks

    run_checks(include_slow=options.all)


def bench(options: Namespace) -> None:
    from game.tools.checks import require_checkout

    require_checkout("bench")
    from game.tools.bench.report import run_benchmarks

    run_benchmarks(options.only, options.against)


def step(options: Namespace) -> None:
    if options.gravity != PLAIN_GRAVITY and options.mode not in (FREE_PLAY, TRAIL, TIME_ATTACK):
        raise MalformedError(f"{options.mode} has only plain gravity")
    request = StepRequest(
        options.board, options.move, options.refill, options.seed, options.next, options.gravity
    )
    print(json.dumps(mode_named(options.mode).step(request)))


def play(options: Namespace) -> None:
    setup = table_for(options.mode, options.shape).setup
    if options.mode == TRAIL:
        setup = _trail_setup(1 if options.level is None else options.level)
    elif options.level is not None:
        setup = {**setup, "level": options.level}
    start = Game.start(mode_named(options.mode), options.seed, setup)
    game = play_out(start, BOTS[options.bot], options.moves)
    played = {
        "mode": options.mode,
        "seed": game.seed,
        "bot": options.bot,
        "moves": game.state.moves,
    }
    if options.mode == TRAIL:
        played |= {"level": setup["level"], "stars": game.state.stars}
    result = {"over": game.is_over, "score": game.state.score, "replay": replay.encode(game)}
    print(json.dumps(played | result))


def _trail_setup(level: int | str) -> Setup:
    from game.levels.campaign import MODE
    from game.progress.workshop.sending import setup_for
    from game.tools.levels.files import read_playable

    return MODE.setup_for(level) if isinstance(level, int) else setup_for(read_playable(level))


def verify(options: Namespace) -> None:
    try:
        found = code_in(text_given_by(options.replay))
        if found is None:
            raise MalformedError("it is not a replay's code or link, or a file that holds one")
        if found.is_level:
            from game.progress.workshop.sending import proven_level

            proven_level(found.code)
        print(json.dumps(replay.verify(found.code)._asdict()))
    except RefusedError as error:
        raise ToolError(f"not a legal game: {error}") from None


def update_languages(options: Namespace) -> None:
    from game.tools.languages.extraction import source_messages
    from game.tools.languages.updating import update_file

    for file in _language_files(options.locales):
        say(f"{file}: {update_file(file, source_messages())} to translate")


def check_languages(options: Namespace) -> None:
    from game.tools.languages.checking import faults_in
    from game.tools.languages.extraction import source_messages

    files = _language_files(options.locales)
    if faults := [fault for file in files for fault in faults_in(file, source_messages())]:
        print("\n".join(faults))
        raise ToolError(f"faults in the translations: {len(faults)}")
    say(f"Languages checked: {len(files)}")


def _language_files(locales: list[str]) -> list[Path]:
    from game.tools.languages.catalogues import language_files
    from game.tools.languages.updating import file_for

    return [file_for(locale) for locale in locales] or list(language_files().values())


def check_levels(options: Namespace) -> None:
    from game.tools.levels import check
    from game.tools.levels.files import read_levels

    measures = check.check_levels(read_levels(options.levels), options.games, options.seed)
    (check.print_json if options.json else check.print_table)(measures)
    if options.plot:
        from game.tools.levels.plot import plot_curve

        plot_curve(measures, options.plot)
    check.judge(measures)


def tune_levels(options: Namespace) -> None:
    from game.tools.levels import tuner
    from game.tools.levels.files import read_levels

    tuner.tune_levels(read_levels(options.levels), options.games)


def picture_levels(options: Namespace) -> None:
    from game.tools.levels.contact_sheet import draw_contact_sheet
    from game.tools.levels.files import read_levels

    draw_contact_sheet(read_levels(options.levels), options.out)
