import io
import os
from functools import partial

import pytest

from game.tools.workers import Job, Workers


class Terminal(io.StringIO):
    def isatty(self):
        return True


def run(*batches):
    with Workers() as workers:
        for batch in batches:
            workers.start(batch)
        workers.finish("Counting")


def test_jobs_run_elsewhere_and_are_given_what_they_need_without_a_word(capsys):
    squares = {str(number): Job(partial(pow, number, 2), cost=1) for number in range(4)}
    where, gathered = Job(os.getpid, cost=1), Job(dict, cost=1, needs=squares)
    run([where], [gathered])
    assert where.result != os.getpid()
    assert gathered.result == {"0": 0, "1": 1, "2": 4, "3": 9}
    assert capsys.readouterr().err == ""


def test_a_terminal_is_shown_one_bar_for_every_batch(monkeypatch):
    monkeypatch.setattr("sys.stderr", terminal := Terminal())
    run([Job(int, cost=3)], [Job(int, cost=1)])
    (line,) = terminal.getvalue().rstrip().split("\n")
    last = line.split("\r")[-1]
    assert last.startswith("Counting 100%")
    assert last.endswith("00:00 left")


def test_a_job_that_fails_stops_the_build():
    with pytest.raises(ValueError, match="seven"):
        run([Job(dict, cost=1, needs={"number": Job(partial(int, "seven"), cost=1)})])
