"""The Python package among threads, signals and processes."""

import multiprocessing
import os
import pickle
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import unittest
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any
from unittest import mock

import coregauge
import tap

DWARF = coregauge.assemble("add #76, 3\nmov 2, @2\njmp -2\ndat #0, #0", "tiny")
IMP = coregauge.assemble("mov 0, 1", "tiny")
EXACT = (257, 1265, 0)

# Each of these would take days.
SLOW = coregauge.assemble("mov 0, 1", cycles=100_000_000, core_size=100_000)
ENDLESS: list[Callable[..., object]] = [
    lambda **more: coregauge.play(SLOW, SLOW, **more),
    lambda **more: coregauge.scores([SLOW] * 3, [SLOW] * 3, **more),
    lambda **more: coregauge.melee([SLOW] * 3, 100_000, **more),
    lambda **more: coregauge.measure(
        {"kind": "score", "warriors": [SLOW], "opponents": [SLOW], "budget": "exact"}, **more),
]

EXIT_WHILE_PLAYING = """
import coregauge, threading, time
slow = coregauge.assemble("mov 0, 1", cycles=100_000_000)
playing = threading.Barrier(9)

def play():
    first = iter([playing.wait])
    coregauge.melee([slow] * 3, 100_000, progress=lambda *_: next(first, int)())

class Lingering:
    def __del__(self, sleep=time.sleep):
        sleep(0.2)

lingering = Lingering()
for _ in range(8):
    threading.Thread(target=play, daemon=True).start()
playing.wait()
"""


class Enough(Exception):
    pass


def play_and_measure(warrior: coregauge.Warrior) -> tuple[coregauge.Tally, int]:
    result = coregauge.measure({"kind": "score", "warriors": [warrior], "opponents": [IMP]})
    return coregauge.play(warrior, IMP, threads=3), result["seed"]


def play_on(hosts: Path) -> coregauge.Tally:
    return coregauge.play(DWARF, IMP, hosts=hosts, worker=os.environ["COREGAUGE_CLI"])


class Processes(unittest.TestCase):
    def test_pickles(self) -> None:
        with mock.patch.dict(os.environ, COREGAUGE_PMARS="0.9.2"):
            odd = coregauge.assemble(b";name \xc4\n;assert WARRIORS == 3\ndat #VERSION", "88",
                                     cycles=5, warriors=3)
        for value in odd, coregauge.play(IMP, IMP, 1), coregauge.melee([IMP]):
            self.assertEqual(pickle.loads(pickle.dumps(value)), value)
            self.assertNotIn(b"coregauge._", pickle.dumps(value))

    def test_pools(self) -> None:
        """The parent's threads are running when it forks."""
        play_and_measure(DWARF)
        for method in multiprocessing.get_all_start_methods():
            context = multiprocessing.get_context(method)
            with self.subTest(method), context.Pool(2, maxtasksperchild=1) as pool:
                tallies, seeds = zip(*pool.map(play_and_measure, [DWARF] * 3, chunksize=1))
                self.assertEqual(tallies, (EXACT,) * 3)
                self.assertEqual(len(set(seeds)), 3)
                with self.assertRaises(coregauge.AssemblyError) as caught:
                    pool.apply(coregauge.assemble, ["\njmp lost"])
                self.assertEqual(caught.exception.diagnostics[0].line, 2)

    @unittest.skipUnless(shutil.which("parallel"), "needs GNU parallel")
    def test_a_fork_does_not_hang_on_hosts(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            hosts = Path(folder, "hosts")
            hosts.write_text("1/:\n")
            self.assertEqual(play_on(hosts), EXACT)
            with multiprocessing.get_context("fork").Pool(1) as pool:
                with self.assertRaisesRegex(coregauge.Error, "in a fork"):
                    pool.apply(play_on, [hosts])

    def test_threads(self) -> None:
        with ThreadPoolExecutor(20) as pool:
            tallies = list(pool.map(lambda seed: coregauge.play(DWARF, IMP, 30, seed), range(60)))
        self.assertEqual(tallies, [coregauge.play(DWARF, IMP, 30, seed) for seed in range(60)])

    def test_ctrl_c(self) -> None:
        """The thread that sends it can run only if the call has released the GIL."""
        signal.signal(signal.SIGINT, signal.default_int_handler)
        for call in ENDLESS:
            with self.assertRaises(KeyboardInterrupt):
                threading.Timer(0.05, os.kill, [os.getpid(), signal.SIGINT]).start()
                call()
        self.assertEqual(coregauge.play(DWARF, IMP), EXACT)

    def test_progress_can_call_and_cancel(self) -> None:
        def stop(done: int, total: int) -> None:
            raise Enough(coregauge.play(IMP, IMP, 1))

        for call in ENDLESS:
            with self.assertRaisesRegex(Enough, "ties=1"):
                call(progress=stop)
        with self.assertRaises(Enough):
            coregauge.play(IMP, IMP, 1, progress=stop)

    def test_progress_ends_at_the_total(self) -> None:
        heard: list[tuple[int, int]] = []
        more: dict[str, Any] = {"progress": lambda *counts: heard.append(counts)}
        coregauge.scores([DWARF, IMP], [IMP], **more)
        self.assertEqual(heard[-1], (3044, 3044))
        self.assertEqual(heard, sorted(heard))
        coregauge.measure({"kind": "score", "warriors": [DWARF], "opponents": [IMP], "rounds": 9},
                          **more)
        self.assertEqual(heard[-1], (9, 9))

    def test_exit_while_daemon_threads_play(self) -> None:
        done = subprocess.run([sys.executable, "-c", EXIT_WHILE_PLAYING], capture_output=True)
        self.assertEqual((done.returncode, done.stdout, done.stderr), (0, b"", b""))


if __name__ == "__main__":
    tap.run(Processes)
