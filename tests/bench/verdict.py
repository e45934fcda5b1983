#!/usr/bin/env python3
"""Times the verdict on a real edit of about five points, beside pMARS playing every case.

The edit changes one scan constant of a hill warrior, in a temporary copy. pMARS takes some minutes,
and all figures are wall-clock times, which need a quiet machine.
"""
import argparse
import json
import os
import re
import shutil
import statistics
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from measuring import Run, judge, make_parser, require, run

WARRIOR = "scn/razor.red"
CONSTANT, NEW_VALUE = b"eStep2", b"7"
OPPONENTS = ["clr/geist.red", "pap/human.red", "pws/arctica.red", "sai/gremlin.red",
             "scn/willow.red", "stn/behemot.red"]


@dataclass(frozen=True)
class Bench:
    cli: Path
    folder: Path
    old: Path
    new: Path
    opponents: list[Path]

    def measure(self, store: str, *words: str | Path) -> Run:
        """Runs a measurement with the data folder named `store`."""
        field = [word for path in self.opponents for word in ("--vs", str(path))]
        return run(["env", f"XDG_DATA_HOME={self.folder / store}",
                    self.cli, *words, *field, "--hill", "94nop", "--json"])

    def copy_store(self, source: str, target: str) -> str:
        if not (self.folder / source).is_dir():
            sys.exit("the measurement left no store")
        shutil.copytree(self.folder / source, self.folder / target)
        return target


def prepare(args: argparse.Namespace, folder: Path) -> Bench:
    field = args.reference / "warriors/field"
    old, new = field / WARRIOR, folder / "edited.red"
    source, count = re.subn(rb"(?m)^(%s\s+equ\s+)\d+" % CONSTANT, rb"\g<1>" + NEW_VALUE,
                            old.read_bytes())
    if count != 1:
        sys.exit(f"{old} does not define {CONSTANT.decode()} once")
    new.write_bytes(source)
    return Bench(args.cli, folder, old, new, [field / name for name in OPPONENTS])


def step_of(comparison: Run) -> Any:
    return json.loads(comparison.output)["steps"][0]


def exact_difference(bench: Bench) -> tuple[float, bool]:
    """Stores the old version's tables, and times that again from a copy under another name.

    Returns the edit's exact difference, and whether the targets are met.
    """
    first = bench.measure("old", "score", bench.old, "--exact")
    renamed = bench.folder / "renamed.red"
    renamed.write_bytes(re.sub(rb"(?m)^;name.*", b";name Renamed", bench.old.read_bytes()))
    again = bench.measure(bench.copy_store("old", "again"), "score", renamed, "--exact")
    scores = [json.loads(r.output)["warriors"][0]["score"] for r in (first, again)]
    if scores[0] != scores[1]:
        sys.exit(f"the renamed copy scores {scores[1]}, not {scores[0]}")
    print(f"exact score: {first.wall_seconds:.2f} s, then {again.wall_seconds:.3f} s "
          f"({first.cpu_seconds:.2f} and {again.cpu_seconds:.3f} s of CPU time)")
    share = 100 * again.wall_seconds / first.wall_seconds
    met = judge("repeat from a renamed copy", share, "% of the time", most=10)

    both = bench.measure(bench.copy_store("old", "both"), "compare", bench.old, bench.new,
                         "--exact")
    difference: float = step_of(both)["difference"]
    return difference, judge("size of the edit", abs(difference), "points", 4, 6) and met


def time_verdicts(bench: Bench, truth: float, seeds: int) -> list[Run]:
    """Each seed has a store of its own, with the old version's tables and none of the new one's."""
    runs = []
    for seed in range(1, seeds + 1):
        store = bench.copy_store("old", f"seed-{seed}")
        result = bench.measure(store, "compare", bench.old, bench.new, "--seed", str(seed))
        step = step_of(result)
        right = step["verdict"] == ("better" if truth > 0 else "worse")
        print(f"seed {seed}: {step['verdict']}{'' if right else ' (WRONG)'}, "
              f"{step['low']:+.1f} to {step['high']:+.1f}, after "
              f"{json.loads(result.output)['rounds']:,} rounds and {result.wall_seconds:.2f} s",
              flush=True)
        runs.append(result)
    return runs


def pmars_score(pmars: Path, warrior: Path, opponents: list[Path]) -> tuple[float, list[Run]]:
    runs = [run([pmars, "-b", "-k", "-P", warrior, opponent]) for opponent in opponents]
    scores = []
    for result in runs:
        (wins, ties), (losses, _) = (map(int, pair) for pair in
                                     re.findall(r"(?m)^(\d+) (\d+)$", result.output))
        scores.append(100 * (3 * wins + ties) / (wins + ties + losses))
    return statistics.fmean(scores), runs


def against_pmars(pmars: Path, bench: Bench, difference: float, verdicts: list[Run]) -> bool:
    old, old_runs = pmars_score(pmars, bench.old, bench.opponents)
    new, new_runs = pmars_score(pmars, bench.new, bench.opponents)
    # One point in one round moves a difference by 0.001.
    equal = abs(new - old - difference) < 1e-9
    print(f"exact difference: {difference:+.6f}, and {new - old:+.6f} from pmars -P "
          f"({'equal' if equal else 'DIFFERENT'})")
    wall = sum(r.wall_seconds for r in old_runs + new_runs)
    cpu = sum(r.cpu_seconds for r in old_runs + new_runs)
    median_wall = statistics.median(r.wall_seconds for r in verdicts)
    median_cpu = statistics.median(r.cpu_seconds for r in verdicts)
    print(f"pmars -P for both versions, a pairing at a time: {wall:.1f} s, {cpu:.1f} s of CPU time")
    print(f"median verdict: {median_wall:.2f} s, {median_cpu:.2f} s of CPU time "
          f"(1/{cpu / median_cpu:.0f} of pMARS's)")
    return judge("verdict, wall time", wall / median_wall, "× sooner than pMARS", 50) and equal


def main() -> int:
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    suites = ("store", "pmars")
    parser = make_parser(__doc__, suites)
    parser.epilog = "The suite store leaves pMARS out. --repeats gives the number of seeds."
    parser.set_defaults(repeats=9)
    parser.add_argument("--pmars", type=Path, default=cache / "pmars-reference-0.9.2/pmars")
    args = parser.parse_args()
    with_pmars = "pmars" in (args.suites or suites)
    require(args.cli, args.reference, *[args.pmars] * with_pmars)
    with tempfile.TemporaryDirectory() as folder:
        bench = prepare(args, Path(folder))
        difference, met = exact_difference(bench)
        verdicts = time_verdicts(bench, difference, args.repeats)
        if with_pmars:
            met &= against_pmars(args.pmars, bench, difference, verdicts)
    print(f"load over the last five minutes: {os.getloadavg()[1]:.1f}")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
