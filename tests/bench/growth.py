#!/usr/bin/env python3
"""Measures how time, memory and the store grow with opponents, history, tuning and hills.

Times are CPU times. Rounds are kept short, so that what surrounds them shows.
"""
import argparse
import shutil
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from measuring import ROOT, judge, make_parser, peak_megabytes, require, run

STONE = "step equ {}\ngo add #step, bomb\nmov bomb, @bomb\njmp go\nbomb dat 0, 0\n"

# Ten times the work may cost this many times as much.
IN_PROPORTION = 13


@dataclass(frozen=True)
class Cost:
    milliseconds: float
    megabytes: float


def cost(args: argparse.Namespace, data: Path, *words: str | Path, cold: bool = False) -> Cost:
    """Of a command with the data folder `data`, which is emptied before each run if `cold`."""
    command: list[str | Path] = ["env", f"XDG_DATA_HOME={data}", args.cli, *words]

    def prepared() -> list[str | Path]:
        if cold and data.exists():
            shutil.rmtree(data)
        return command

    seconds = min(run(prepared()).cpu_seconds for _ in range(args.repeats))
    return Cost(1000 * seconds, peak_megabytes(prepared()))


def store_megabytes(data: Path) -> float:
    return sum(file.stat().st_size for file in (data / "coregauge").iterdir()) / 1e6


def grows(what: str, few: float, many: float, unit: str, most: float = IN_PROPORTION) -> bool:
    return judge(f"{what}, {few:.1f} to {many:.1f} {unit}", many / few, "×", most=most)


def costs_grow(what: str, few: Cost, many: Cost, most: float = IN_PROPORTION) -> bool:
    return all([grows(what, few.milliseconds, many.milliseconds, "ms", most),
                grows(what, few.megabytes, many.megabytes, "MB", most)])


def write_stones(folder: Path, steps: range) -> list[Path]:
    folder.mkdir()
    paths = [folder / f"{step}.red" for step in steps]
    for path, step in zip(paths, steps):
        path.write_text(STONE.format(step))
    return paths


def cold_and_warm(args: argparse.Namespace, folder: Path, what: str,
                  commands: list[list[str | Path]]) -> bool:
    """Compares a command with one that has ten times the work."""
    stores = [folder / "few", folder / "many"]
    cold = [cost(args, data, *words, "--seed", "1", "--json", cold=True)
            for data, words in zip(stores, commands)]
    few, many = map(store_megabytes, stores)
    warm = [cost(args, data, *words, "--seed", "1", "--json")
            for data, words in zip(stores, commands)]
    return all([costs_grow(f"{what}, cold", cold[0], cold[1]),
                costs_grow(f"{what}, warm", warm[0], warm[1]),
                grows(f"{what}, store", few, many, "MB")])


def opponents(args: argparse.Namespace, folder: Path) -> bool:
    print("100 and 1,000 opponents")
    old, new = write_stones(folder / "own", range(3044, 3046))
    fields = [write_stones(folder / f"field-{n}", range(1, n + 1))[0].parent for n in (100, 1000)]
    studies: list[list[str | Path]] = [["score", old], ["compare", old, new]]
    return all([cold_and_warm(args, folder, str(study[0]),
                              [[*study, "--vs", field, "--rounds", "100", "--cycles", "500"]
                               for field in fields])
                for study in studies])


def tuning(args: argparse.Namespace, folder: Path) -> bool:
    print("100 and 1,000 variants against 100 opponents")
    stone = write_stones(folder / "field", range(3001, 3101))[0]
    return cold_and_warm(args, folder, "tune",
                         [["tune", stone, "--vary", f"step=1..{n}", "--vs", stone.parent,
                           "--rounds", "8", "--cycles", "100"] for n in (100, 1000)])


def history(args: argparse.Namespace, folder: Path) -> bool:
    """What concerns one measurement should not grow at all, and is allowed to double."""
    print("1,000 and 10,000 past measurements")
    require(args.filler)
    stores = {count: folder / str(count) for count in (1000, 10000)}
    few, many = (run([args.filler, data / "coregauge", str(count)]).output.splitlines()
                 for count, data in stores.items())
    met = True
    for (before, what), (after, _) in zip(*([line.split("\t") for line in lines]
                                            for lines in (few, many))):
        met &= grows(what, float(before), float(after), "µs", IN_PROPORTION if "all" in what else 2)
    met &= grows("store", store_megabytes(stores[1000]), store_megabytes(stores[10000]), "MB")

    stone = write_stones(folder / "own", range(4, 5))[0]
    commands: list[tuple[str, float, list[str | Path]]] = [
        ("history", 2, ["history"]),
        ("history ID", 2, ["history", "500"]),
        ("history --json", IN_PROPORTION, ["history", "--json"]),
        ("a small score", 2, ["score", stone, "--vs", stone, "--hill", "nano", "--seed", "1"]),
    ]
    for what, most, words in commands:
        met &= costs_grow(what, cost(args, stores[1000], *words),
                          cost(args, stores[10000], *words), most)
    return met


def hill(args: argparse.Namespace, folder: Path) -> bool:
    """Memory follows the rules' count of cases and not their cycles."""
    print("900 warriors, 2 rounds a pairing")
    field = write_stones(folder / "field", range(1, 901))[0].parent
    budget = ["--rounds", "2", "--cycles", "100", "--seed", "1", "--json"]
    commands: list[list[str | Path]] = [["hill", "create", "large", field], ["rank", field]]
    return all([judge(f"{words[0]}, cold",
                      peak_megabytes(["env", f"XDG_DATA_HOME={folder / str(words[0])}", args.cli,
                                      *words, *budget]), "MB", most=300)
                for words in commands])


SUITES = {suite.__name__: suite for suite in (opponents, history, tuning, hill)}


def main() -> int:
    parser = make_parser(__doc__, SUITES)
    parser.add_argument("--filler", type=Path, default=ROOT / "build/tests/bench/bench-history")
    args = parser.parse_args()
    require(args.cli)
    met = True
    for name in args.suites or SUITES:
        with tempfile.TemporaryDirectory() as folder:
            met &= SUITES[name](args, Path(folder))
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
