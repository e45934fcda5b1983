#!/usr/bin/env python3
"""Measures what evolve and tune achieve against real warriors, and what a search costs.

Each search runs on one thread against every second warrior of a hill, and is stopped when it has
had its CPU time. pMARS then plays the winner against the whole hill, in every case.
"""
import argparse
import json
import os
import signal
import statistics
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from measuring import ROOT, Command, judge, launch, make_parser, peak_megabytes, require, run


@dataclass(frozen=True)
class Hill:
    name: str
    folder: str
    pmars_options: str
    cases: int


NANO = Hill("nano", "nano-hill", "-s 80 -c 800 -p 80 -l 5 -d 5", 142)
TINY = Hill("tiny", "hills/tiny", "-s 800 -c 8000 -p 800 -l 20 -d 20", 1522)
ICWS_88 = Hill("88", "hills/88", "-8", 15602)
STANDARD = Hill("94nop", "field", "", 15602)

# The rounds of a pairing in the standard core, where pMARS would need hours for a field's tables.
SAMPLE = 40

TUNED_WARRIORS = 8

# The switcher's P-space leaves its rounds about as long as those of its twin, which has none.
SWITCHER = "ldp.ab #0, 1\njmz 1, #0\nspl #0, 1\nmov 2, <-3\ndjn -1, <-99\ndat 1, 1\n"


def warriors_of(args: argparse.Namespace, hill: Hill) -> list[Path]:
    return sorted((args.reference / "warriors" / hill.folder).rglob("*.red"))


def named(option: str, paths: list[Path]) -> list[str | Path]:
    return [word for path in paths for word in (option, str(path))]


def search_command(args: argparse.Namespace, hill: Hill, *words: str | Path) -> Command:
    return [args.cli, *words, "--hill", hill.name, "--threads", "1", "--device", "cpu", "--json"]


def cpu_seconds_of(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def search_for(seconds: float, command: Command) -> Any:
    """A search's --time goes by the clock, so it is stopped as with Ctrl-C instead."""
    with launch([*command, "--time", "1000h"]) as process:
        while process.poll() is None and cpu_seconds_of(process.pid) < seconds:
            time.sleep(0.1)
        process.send_signal(signal.SIGINT)
        return json.loads(process.communicate()[0])


def pmars_score(args: argparse.Namespace, hill: Hill, warrior: Path, field: list[Path],
                rounds: str = "-P") -> float:
    options = f"-b -k {rounds} {hill.pmars_options}".split()
    scores = []
    for opponent in field:
        output = run([args.pmars, *options, warrior, opponent])
        wins, ties, losses, _ = map(int, output.output.split())
        scores.append(100 * (3 * wins + ties) / (wins + ties + losses))
    return statistics.mean(scores)


def place_of(args: argparse.Namespace, hill: Hill, data: Path, winner: Path) -> tuple[int, float]:
    """On the whole hill, with as many rounds as there are cases."""
    cli: list[str | Path] = ["env", f"XDG_DATA_HOME={data}", args.cli, "hill"]
    if not data.exists():
        run([*cli, "create", "whole", *warriors_of(args, hill), "--hill", hill.name, "--rounds",
             str(hill.cases), "--threads", "1"])
    challenge = run([*cli, "challenge", "whole", winner, "--threads", "1", "--json"])
    result = json.loads(challenge.output)
    return result["place"], result["score"]


def evolve(args: argparse.Namespace, folder: Path, hill: Hill, minutes: int, top: int) -> bool:
    warriors = warriors_of(args, hill)
    seconds = 60 * minutes * args.share
    reached = 0
    for seed in args.seeds:
        winner = folder / f"{seed}.red"
        result = search_for(seconds, search_command(
            args, hill, "evolve", *named("--vs", warriors[::2]),
            *named("--holdout", warriors[1::2]), "--seed", str(seed), "--output", winner))
        place, score = place_of(args, hill, folder / "data", winner)
        print(f"{hill.name}, seed {seed}, {seconds:g} s, {result['generations']} generations: "
              f"{result['score']:.1f} on the field, {result['holdout_score']:.1f} held out; "
              f"place {place} with {score:.2f}, by pMARS "
              f"{pmars_score(args, hill, winner, warriors):.2f}", flush=True)
        reached += place <= top
    return judge(f"{hill.name}, seeds in the top {top}", 100 * reached / len(args.seeds), "%", 75)


def nano(args: argparse.Namespace, folder: Path) -> bool:
    return evolve(args, folder, NANO, minutes=10, top=5)


def tiny(args: argparse.Namespace, folder: Path) -> bool:
    return evolve(args, folder, TINY, minutes=20, top=6)


def tune(args: argparse.Namespace, folder: Path) -> bool:
    """Every third warrior of the hill, against half of the others."""
    warriors = warriors_of(args, TINY)
    seconds = 120 * args.share
    gained = 0
    for warrior in warriors[::3][:TUNED_WARRIORS]:
        others = [other for other in warriors if other != warrior]
        tuned = folder / warrior.name
        result = search_for(seconds, search_command(
            args, TINY, "tune", warrior, *named("--vs", others[::2]),
            *named("--holdout", others[1::2]), "--seed", str(args.seeds[0]), "--output", tuned))
        before, after = (pmars_score(args, TINY, path, others[1::2]) for path in (warrior, tuned))
        print(f"{warrior.name}, {seconds:g} s, {result['generations']} generations: "
              f"{result['confirmed_gain']:+.1f} on the field; held out, by pMARS, {before:.1f} to "
              f"{after:.1f}", flush=True)
        gained += after - before >= 3
    return judge("tune, warriors that gain 3 points", 100 * gained / TUNED_WARRIORS, "%", 50)


def cost(args: argparse.Namespace, folder: Path) -> bool:
    """Memory over ten times the generations, and the cost of an opponent with LDP."""
    field = named("--vs", warriors_of(args, NANO)[::2])
    short, long = (peak_megabytes(search_command(args, NANO, "evolve", *field, "--seed", "1",
                                                 "--generations", str(count)))
                   for count in (30, 300))
    met = judge(f"memory, {short:.1f} to {long:.1f} MB", long / short, "×", most=1.25)
    seconds = []
    for name, source in (("plain", SWITCHER.replace("ldp", "mov")), ("switcher", SWITCHER)):
        (folder / name).write_text(source)
        seconds.append(run(search_command(
            args, TINY, "evolve", *named("--vs", [folder / name, *warriors_of(args, TINY)[:4]]),
            "--seed", "1", "--generations", "10")).cpu_seconds)
    return judge("an opponent with LDP", seconds[1] / seconds[0], "×", most=2) and met


def scores_of(args: argparse.Namespace, hill: Hill, warriors: list[Path], field: list[Path],
              rounds: int) -> list[float]:
    """In the order of `warriors`."""
    result = run(search_command(args, hill, "score", *warriors, *named("--vs", field),
                                "--rounds", str(rounds), "--seed", "1"))
    by_file = {row["file"]: row["score"] for row in json.loads(result.output)["warriors"]}
    return [by_file[str(warrior)] for warrior in warriors]


def ranks(scores: list[float]) -> list[float]:
    return [sum(other < score for other in scores) + scores.count(score) / 2 for score in scores]


def field_holds(args: argparse.Namespace, hill: Hill, least: float) -> bool:
    field = sorted((ROOT / "warriors/fields" / hill.name).rglob("*.red"))
    real = warriors_of(args, hill)
    is_large = hill.cases == STANDARD.cases
    rounds = 5 * SAMPLE if is_large else hill.cases
    ours = scores_of(args, hill, field, real, rounds)
    met = judge(f"{hill.name}, {len(ours)} warriors from {min(ours):.0f} to {max(ours):.0f}",
                statistics.mean(ours), "points", least)
    option = f"-r {SAMPLE}" if is_large else "-P"
    met &= judge(f"{hill.name}, by pmars {option}", statistics.mean(
        pmars_score(args, hill, warrior, real, option) for warrior in field), "points", least)
    if is_large:
        exact, = scores_of(args, hill, field[-1:], real[:1], hill.cases)
        met &= judge(f"{hill.name}, one whole table's distance from pmars -P",
                     abs(exact - pmars_score(args, hill, field[-1], real[:1])), "points", most=0.01)
    by_ours = ranks(scores_of(args, hill, real, field, 200))
    by_own = ranks(scores_of(args, hill, real, real, min(200, 3000 // len(real))))
    print(f"{hill.name}, rank correlation: {statistics.correlation(by_ours, by_own):.2f}")
    return met


def fields(args: argparse.Namespace, folder: Path) -> bool:
    """The bundled fields' strength, and how well they rank the real warriors."""
    targets = {NANO: 165, TINY: 175, ICWS_88: 160, STANDARD: 115}
    return all([field_holds(args, hill, least) for hill, least in targets.items()])


SUITES = {suite.__name__: suite for suite in (cost, fields, nano, tune, tiny)}


def main() -> int:
    parser = make_parser(__doc__, SUITES)
    cache = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"))
    parser.add_argument("--pmars", type=Path, default=cache / "pmars-reference-0.9.5/pmars")
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3, 4])
    parser.add_argument("--share", type=float, default=1, help="of the full CPU time, such as 0.1")
    args = parser.parse_args()
    require(args.cli, args.pmars, args.reference)
    met = True
    for name in args.suites or SUITES:
        with tempfile.TemporaryDirectory() as folder:
            met &= SUITES[name](args, Path(folder))
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
