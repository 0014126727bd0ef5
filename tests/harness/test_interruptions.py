"""A run that is killed, or whose disk fills up, goes on to the same result."""

import multiprocessing
import os
import random
import signal
import sqlite3

import pytest

from stopping import run, stopped_run

pytestmark = pytest.mark.slow

DIALOGUES = 5
PROCESSES = multiprocessing.get_context("forkserver")
PROCESSES.set_forkserver_preload(["roledrift.harness.api"])


@pytest.fixture(scope="module")
def unbroken(tiny_model, tmp_path_factory):
    return (run(tiny_model, tmp_path_factory.mktemp("unbroken")).path / "turns.jsonl").read_bytes()


def stop(tiny_model, out, passes, how):
    process = PROCESSES.Process(target=stopped_run, args=(tiny_model, out, os.environ["ROLEDRIFT_CACHE"], passes, how))
    process.start()
    process.join(60)
    assert not process.is_alive() or process.kill(), "the run hangs"
    return process.exitcode


def stored_turns(out):
    return sqlite3.connect(out / "store.sqlite").execute("SELECT count(*) FROM turns").fetchone()[0]


def test_a_run_killed_at_five_random_moments_ends_with_the_same_turn_table(tiny_model, tmp_path, unbroken):
    rng, out = random.Random(0), tmp_path / "run"
    assert [stop(tiny_model, out, rng.randrange(8, 18), signal.SIGKILL) for _ in range(5)] == [-signal.SIGKILL] * 5
    kept = stored_turns(out)
    assert kept >= DIALOGUES and (tmp_path / "asked").stat().st_size - kept <= 5 * DIALOGUES
    assert (run(tiny_model, out).path / "turns.jsonl").read_bytes() == unbroken


@pytest.mark.parametrize("how", [signal.SIGINT, None], ids=["ctrl-c", "full disk"])
def test_a_stopped_run_writes_no_results_and_then_resumes(tiny_model, tmp_path, unbroken, how):
    out = tmp_path / "run"
    assert stop(tiny_model, out, 25, how) != 0 and not (out / "summary.json").exists()
    assert 0 < stored_turns(out) < DIALOGUES * 8
    assert (run(tiny_model, out).path / "turns.jsonl").read_bytes() == unbroken
