#!/usr/bin/env python3
"""Measures how Coregauge scales with threads and rounds, how soon it stops, and how soon it builds.

Most figures are wall-clock times, which need a quiet machine.
"""
import argparse
import os
import signal
import sys
import tempfile
import time
from pathlib import Path

from measuring import ROOT, Command, Run, judge, launch, make_parser, peak_megabytes, require, run


def score(args: argparse.Namespace, opponents: str, options: str) -> Command:
    field = args.reference / "warriors/field"
    return [args.cli, "score", field / "scn/razor.red", "--vs", field / opponents,
            "--hill", "94nop", "--seed", "1", "--json", *options.split()]


def take_turns(commands: list[Command], repeats: int) -> list[list[Run]]:
    """The runs of each command."""
    turns = [[run(command) for command in commands] for _ in range(repeats)]
    return [list(runs) for runs in zip(*turns)]


def threads(args: argparse.Namespace) -> bool:
    met = True
    for what, opponents, budget in [("one exact pairing", "pap/human.red", "--exact"),
                                    ("102 short pairings", ".", "--rounds 100")]:
        commands = [score(args, opponents, f"{budget} --threads {n}") for n in (1, 2)]
        turns = take_turns(commands, args.repeats)
        one, two = (min(r.wall_seconds for r in runs) for runs in turns)
        met &= judge(f"two threads, {what}", one / two, "× one thread", least=1.8)
    return met


def seconds_to_stop(command: Command) -> float:
    """From an interrupt in mid-play until the program has ended."""
    with launch(command) as process:
        time.sleep(1)
        if process.poll() is not None:
            sys.exit(f"ended before the interrupt: {' '.join(map(str, command))}")
        start = time.perf_counter()
        process.send_signal(signal.SIGINT)
        process.communicate()
        if process.returncode < 0:
            sys.exit("the interrupt killed the program instead of stopping it")
        return time.perf_counter() - start


def stop(args: argparse.Namespace) -> bool:
    met = True
    with tempfile.TemporaryDirectory() as folder:
        idler = Path(folder, "idler.red")
        idler.write_text(";assert 1\njmp 0\n")
        endless = [args.cli, "score", idler, "--vs", idler, "--cycles", "100000000"]
        for what, command in [("the field", score(args, ".", "--exact")),
                              ("the longest round", endless),
                              ("the largest core", [*endless, "--core-size", "1000000"])]:
            worst = max(seconds_to_stop(command) for _ in range(args.repeats))
            met &= judge(f"stop, {what}", 1000 * worst, "ms", most=100)
    return met


def rounds(args: argparse.Namespace) -> bool:
    commands = [score(args, ".", f"--rounds {n}") for n in (40, 400)]
    few, many = take_turns(commands, args.repeats)
    ratio = min(r.cpu_seconds for r in many) / min(r.cpu_seconds for r in few)
    growth = peak_megabytes(commands[1]) - peak_megabytes(commands[0])
    return all([judge("ten times the rounds, CPU time", ratio, "×", least=8, most=11),
                judge("ten times the rounds, added memory", max(growth, 0), "MB", most=2)])


def memory(args: argparse.Namespace) -> bool:
    peak = peak_megabytes(score(args, ".", "--exact"))
    return judge("exact score against the field", peak, "MB", most=100)


def limit(args: argparse.Namespace) -> bool:
    """Two versions against nearly as many opponents as fit, for long enough to fill the tables."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "field").mkdir()
        for number in range(4500):
            Path(folder, f"field/{number}.red").write_text(f";assert 1\ndat 0, {number}\n")
        versions = [Path(folder, "old.red"), Path(folder, "new.red")]
        for version, source in zip(versions, ["jmp 0", "dat 0, -1"]):
            version.write_text(f";assert 1\n{source}\n")
        peak = peak_megabytes([args.cli, "compare", *versions, "--vs", Path(folder, "field"),
                               "--core-size", "110000", "--rounds", "1100", "--seed", "1"])
    return judge("compare at the limit of 512 MB", peak / 512, "× the limit", most=1.15)


def overhead(args: argparse.Namespace) -> bool:
    """Sorts the samples of perf by whether src/sim defines their function."""
    symbols = run(["nm", "--defined-only", args.cli.parent / "../sim/libcg-sim.a"]).output
    simulator = {line.split()[-1] for line in symbols.splitlines() if line}
    with tempfile.TemporaryDirectory() as folder:
        data = Path(folder, "perf.data")
        run(["perf", "record", "--event=cpu-clock", "--output", data, args.cli, "rank",
             args.reference / "warriors/nano-hill", "--hill", "nano", "--exact", "--no-cache",
             "--json", "--seed", "1"])
        samples = run(["perf", "script", "--input", data, "--fields=ip,sym"]).output.splitlines()
    outside = sum(line.split()[-1] not in simulator for line in samples) / len(samples)
    return judge("exact nano ranking, outside the simulator", 100 * outside, "%", most=15)


def build(args: argparse.Namespace) -> bool:
    os.environ["CCACHE_DISABLE"] = "1"
    with tempfile.TemporaryDirectory() as folder:
        steps = [run(["meson", "setup", folder, ROOT]), run(["ninja", "-C", folder])]
    print(f"clean optimised build: {sum(s.cpu_seconds for s in steps):.0f} s of CPU time")
    return judge("clean optimised build", sum(s.wall_seconds for s in steps), "s", most=120)


SUITES = {suite.__name__: suite for suite in (threads, stop, rounds, memory, limit, overhead,
                                              build)}


def main() -> int:
    args = make_parser(__doc__, SUITES).parse_args()
    if args.suites != ["build"]:
        require(args.cli, args.reference)
    return 0 if all([SUITES[name](args) for name in args.suites or SUITES]) else 1


if __name__ == "__main__":
    sys.exit(main())
