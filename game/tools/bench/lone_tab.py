"""A phone-sized Chromium tab with nothing listening to it.

Playwright has the page's process keep a copy of every download, which is 15 MB that no player pays.
"""

import json
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import IO, Any

from game.tools.browsers import CHROMIUM_FLAGS
from game.tools.project import ToolError
from game.tools.visitor import PHONE

# Chromium reads commands from descriptor 3, and answers on 4.
_ON_PIPES = 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1'
_FLAGS = ("--headless", "--no-sandbox", "--remote-debugging-pipe", *CHROMIUM_FLAGS)


class LoneTab:
    def __init__(self, commands: IO[bytes], answers: IO[bytes]) -> None:
        self._commands, self._answers, self._ids = commands, answers, count(1)
        target = self.ask_browser("Target.createTarget", url="about:blank")
        self._session = self.ask_browser("Target.attachToTarget", flatten=True, **target)
        screen = PHONE["viewport"] | {"deviceScaleFactor": PHONE["device_scale_factor"]}
        self.ask("Emulation.setDeviceMetricsOverride", mobile=True, **screen)

    def ask(self, method: str, **params: object) -> Any:
        return self._exchange({"method": method, "params": params, **self._session})

    def ask_browser(self, method: str, **params: object) -> Any:
        return self._exchange({"method": method, "params": params})

    def evaluate(self, script: str) -> Any:
        answer = self.ask("Runtime.evaluate", expression=script, awaitPromise=True)
        if "exceptionDetails" in answer:
            raise ToolError(f"the page raised {answer['result'].get('description')}")
        return answer["result"].get("value")

    def _exchange(self, command: dict[str, object]) -> Any:
        number = next(self._ids)
        self._commands.write(json.dumps(command | {"id": number}).encode() + b"\0")
        self._commands.flush()
        while (answer := self._next_message()).get("id") != number:
            pass
        if "error" in answer:
            raise ToolError(f"Chromium refused {command['method']}: {answer['error']}")
        return answer["result"]

    def _next_message(self) -> Any:
        message = bytearray()
        while (byte := self._answers.read(1)) != b"\0":
            if not byte:
                raise ToolError("Chromium has stopped")
            message += byte
        return json.loads(message)


@contextmanager
def lone_tab(chromium: str) -> Iterator[LoneTab]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = ["sh", "-c", _ON_PIPES, "sh", chromium, *_FLAGS, f"--user-data-dir={profile}"]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
            assert process.stdin is not None
            assert process.stdout is not None
            try:
                yield LoneTab(process.stdin, process.stdout)
            finally:
                process.terminate()
