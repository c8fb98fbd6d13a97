"""The entry point: picks a host and runs the app on it."""

import asyncio
import sys

if sys.platform == "emscripten":
    from game.hosts.web import WebHost
    from game.ui.app import App

    host = WebHost()
    # The page's event loop is already running, and asyncio.run would kill Python on an iPhone.
    running = asyncio.ensure_future(App(host).run())
    running.add_done_callback(host.stopped)
elif __name__ == "__main__":
    from game.tools.cli import main

    sys.exit(main())
