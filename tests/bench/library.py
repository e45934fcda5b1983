#!/usr/bin/python3
"""Compares the Python package's rate with the command line's, and times a call that plays nothing.

It imports the package from the build, so it needs the Python that the build is for.
"""
import argparse
import json
import sys
import time
import timeit
from collections.abc import Callable
from pathlib import Path

from measuring import ROOT, judge, make_parser, require, run

sys.path.append(str(ROOT / "build/src/lib/python"))
import coregauge  # noqa: E402

N_CANDIDATES = 4
CALLS = 50  # in one timing, which is then seldom interrupted


def compare_rates(hill: str, folder: Path, rounds: int, args: argparse.Namespace) -> bool:
    """Both assemble the same files and play the same rounds, taking turns."""
    require(folder)
    # The command line plays more matches with P-space than it is asked for.
    files = [file for file in sorted(folder.rglob("*.red"))
             if "LDP" not in coregauge.assemble(file.read_bytes(), hill).code]
    command = [args.cli, "score", *files[:N_CANDIDATES], *(f"--vs={file}" for file in files),
               f"--hill={hill}", f"--rounds={rounds}", "--seed=1", "--no-cache", "--json"]
    theirs, ours = [], []
    for _ in range(args.repeats):
        done = run(command)
        theirs.append((done.wall_seconds, done.cpu_seconds))
        wall, cpu = time.perf_counter(), time.process_time()
        field = [coregauge.assemble(file.read_bytes(), hill) for file in files]
        rows = coregauge.scores(field[:N_CANDIDATES], field, rounds, seed=1)
        ours.append((time.perf_counter() - wall, time.process_time() - cpu))
        wanted = [round(opponent["score"], 6) for warrior in json.loads(done.output)["warriors"]
                  for opponent in warrior["opponents"]]
        if wanted != [round(score, 6) for row in rows for score in row]:
            sys.exit(f"the scores differ on {hill}")
    met = True
    for clock, cli, package in zip(["wall-clock", "CPU"], zip(*theirs), zip(*ours)):
        met &= judge(f"{hill}, {clock} time, {min(package):.2f} s against {min(cli):.2f} s",
                     100 * min(cli) / min(package), "% of the command line's rate", 90)
    return met


def rate(args: argparse.Namespace) -> bool:
    return all([compare_rates("94", ROOT / "warriors/field", 200, args),
                compare_rates("tiny", args.reference / "warriors/hills/tiny", 1500, args)])


def overhead(args: argparse.Namespace) -> bool:
    """The whole of a call whose one round ends at its first instruction."""
    dead = coregauge.assemble("dat 0", "94")
    calls: dict[str, Callable[[], object]] = {
        "play": lambda: coregauge.play(dead, dead, rounds=1),
        "scores": lambda: coregauge.scores([dead], [dead], rounds=1),
        "assemble": lambda: coregauge.assemble("dat 0", "94"),
    }
    seconds = {name: min(timeit.repeat(call, number=CALLS, repeat=30 * args.repeats)) / CALLS
               for name, call in calls.items()}
    return all([judge(name, 1e6 * seconds[name], "µs", most=50) for name in calls])


def main() -> int:
    suites = {"rate": rate, "overhead": overhead}
    args = make_parser(__doc__, suites).parse_args()
    require(args.cli)
    return 0 if all([suites[name](args) for name in args.suites or suites]) else 1


if __name__ == "__main__":
    sys.exit(main())
