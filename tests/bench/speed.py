#!/usr/bin/env python3
"""Plays the same rounds with Coregauge and pMARS on one core, and compares their CPU times."""
import argparse
import os
import random
import re
import statistics
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from measuring import Command, judge, make_parser, require, run

Pairing = tuple[Path, Path]


@dataclass(frozen=True)
class Suite:
    hill: str  # a folder under warriors/hills, or none for the field
    options: str
    rounds: int
    total_target: float
    pairing_target: float = 0
    version: str = "0.9.2"


SUITES = {
    "benchmark": Suite("", "", 500, 3.3, 2),
    "limits": Suite("", "-W 4000", 500, 2.5, version="0.9.5"),
    "field": Suite("", "", 500, 3, 2),
    "88": Suite("88", "-8", 500, 2.5),
    "lp": Suite("lp", "-p 8 -l 200 -d 200", 500, 2.5),
    "tiny": Suite("tiny", "-s 800 -c 8000 -p 800 -l 20 -d 20", 5000, 2.5),
    "nano": Suite("nano", "-s 80 -c 800 -p 80 -l 5 -d 5", 30000, 2.5),
    "94x": Suite("94x", "-s 55440 -c 500000 -p 10000 -l 200 -d 200", 80, 2.5),
    "pspace": Suite("94", "", 500, 2),
}
FIELD_PAIRINGS = 18
MAX_ROUNDS = 32767  # pMARS counts in 16 bits


def pmars_of(version: str, args: argparse.Namespace) -> Path:
    path: Path = args.pmars if version == "0.9.2" else args.current_pmars
    require(path)
    return path


def listing(pmars: Path, suite: Suite, warrior: Path) -> str:
    """The assembled warrior, as a load file."""
    output = run([pmars, "-r", "0", *suite.options.split(), warrior]).output
    return output.split("\n", 1)[1]


def choose_pairings(name: str, args: argparse.Namespace) -> list[Pairing]:
    if name in ("benchmark", "limits"):
        files = (args.reference / "benchmark.txt").read_text().split()
        warriors = [args.reference / file for file in files]
    else:
        suite = SUITES[name]
        folder = args.reference / "warriors" / (f"hills/{suite.hill}" if suite.hill else "field")
        warriors = sorted(folder.rglob("*.red"))
        if name == "pspace":
            warriors = [w for w in warriors if "LDP." in listing(args.pmars, suite, w)]
        random.Random(args.seed).shuffle(warriors)
        if name == "field":
            del warriors[2 * FIELD_PAIRINGS:]
    return list(zip(warriors[::2], warriors[1::2]))


def time_playing(programs: list[Command], rounds: int, repeats: int) -> list[float]:
    """Each program's best CPU time, less its best for one round, which is mostly start-up.

    The programs take turns, so that a busy spell of the machine slows them all.
    """
    best = []
    for count in (rounds, 1):
        runs = [[run([word if word != "ROUNDS" else str(count) for word in program])
                 for program in programs] for _ in range(repeats)]
        results = {tuple(re.findall(r"(?m)^\d+ \d+$", r.output)) for turn in runs for r in turn}
        if len(results) != 1 or () in results:
            sys.exit(f"the results differ: {results}\n{' '.join(map(str, programs[0]))}")
        best.append([min(r.cpu_seconds for r in program) for program in zip(*runs)])
    return [max(whole - start_up, 1e-6) for whole, start_up in zip(*best)]


def time_pairing(suite: Suite, pairing: Pairing, args: argparse.Namespace) -> list[float]:
    """The times of pMARS, of Coregauge and of each peer."""
    options = ["-b", "-k", "-r", "ROUNDS", "-F", str(1000 + args.seed), *suite.options.split()]
    programs: list[Command] = [[pmars_of(suite.version, args), *options, *pairing],
                               [args.cli, "battle", "--pmars", suite.version, *options, *pairing]]
    with tempfile.TemporaryDirectory() as folder:
        if args.peer:
            # Few simulators have a whole assembler.
            files = [Path(folder, "first.rc"), Path(folder, "second.rc")]
            for file, warrior in zip(files, pairing):
                file.write_text(listing(args.pmars, suite, warrior))
            programs += [[peer, *options, *files] for peer in args.peer]
        rounds = min(max(2, round(suite.rounds * args.scale)), MAX_ROUNDS)
        return time_playing(programs, rounds, args.repeats)


def print_row(label: str, times: list[float]) -> None:
    others = "".join(f"{seconds:10.3f} s {times[0] / seconds:5.2f} ×" for seconds in times[1:])
    print(f"{label:36.36}{times[0]:8.3f} s{others}", flush=True)


def run_suite(name: str, args: argparse.Namespace) -> bool:
    suite = SUITES[name]
    names = ["Coregauge", *(peer.name for peer in args.peer)]
    print(f"\n{name:36}{'pMARS':>10}" + "".join(f"{n:>20.19}" for n in names))
    rows = []
    for pairing in choose_pairings(name, args):
        rows.append(time_pairing(suite, pairing, args))
        print_row(f"{pairing[0].stem} / {pairing[1].stem}", rows[-1])
    totals = [sum(column) for column in zip(*rows)]
    print_row("total", totals)
    met = judge(f"{name}, in total", totals[0] / totals[1], "× pMARS", suite.total_target)
    if suite.pairing_target:
        lowest = min(row[0] / row[1] for row in rows)
        met &= judge(f"{name}, lowest pairing", lowest, "× pMARS", suite.pairing_target)
    return met


def median_wall_times(commands: list[Command], repeats: int) -> list[float]:
    """With the least that Python can put around a process, as it counts for both."""
    quiet = [(os.POSIX_SPAWN_OPEN, fd, os.devnull, os.O_WRONLY, 0) for fd in (1, 2)]
    environment = dict(os.environ)
    times: list[list[float]] = [[] for _ in commands]
    for _ in range(repeats):
        for command, own in zip(commands, times):
            start = time.perf_counter()
            child = os.posix_spawn(command[0], tuple(command), environment, file_actions=quiet)
            if os.waitpid(child, 0)[1] != 0:
                sys.exit(f"failed: {' '.join(map(str, command))}")
            own.append(time.perf_counter() - start)
    return [statistics.median(own) for own in times]


def drop_in(args: argparse.Namespace) -> bool:
    """Whole runs of coregauge-mars, start-up included, against the faster version of pMARS."""
    met = True
    for what, name, rounds, repeats, most in [("one nano round", "nano", 1, 300, 2.5),
                                              ("1,000 standard rounds", "benchmark", 1000, 1, 0.5)]:
        options = ["-b", "-r", str(rounds), "-F", "1000", *SUITES[name].options.split()]
        programs = [args.pmars, args.cli.with_name("coregauge-mars")]
        times = [median_wall_times([[program, *options, *pairing] for program in programs], repeats)
                 for pairing in choose_pairings(name, args)[:6]]
        theirs, ours = (statistics.mean(column) for column in zip(*times))
        met &= judge(f"{what}, {1000 * ours:.1f} against {1000 * theirs:.1f} ms", ours / theirs,
                     "× pMARS's time", most=most)
    return met


def main() -> int:
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    names = [*SUITES, "drop-in"]
    parser = make_parser(__doc__, names)
    parser.add_argument("--pmars", type=Path, default=cache / "pmars-reference-0.9.2/pmars",
                        help="pMARS 0.9.2")
    parser.add_argument("--current-pmars", type=Path, default=cache / "pmars-reference-0.9.5/pmars",
                        help="pMARS 0.9.5")
    parser.add_argument("--peer", type=Path, action="append", default=[], metavar="PATH",
                        help="another simulator that takes pMARS's options; repeatable")
    parser.add_argument("--seed", type=int, default=1, help="for positions and random pairings")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of rounds")
    args = parser.parse_args()
    require(args.cli, args.reference, args.pmars, *args.peer)
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    met = [run_suite(name, args) if name in SUITES else drop_in(args)
           for name in args.suites or names]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
