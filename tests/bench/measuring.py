"""What the benchmarks of the command line share: running a program and judging a figure."""
import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
GNU_TIME = Path("/usr/bin/time")

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Run:
    output: str
    wall_seconds: float
    cpu_seconds: float


@contextmanager
def launch(command: Command) -> Iterator["subprocess.Popen[bytes]"]:
    """Starts a command with empty user folders, so that no run profits from an earlier one."""
    with tempfile.TemporaryDirectory() as folder:
        env = {**os.environ, "XDG_CACHE_HOME": folder, "XDG_DATA_HOME": folder}
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                              env=env) as process:
            yield process


def run(command: Command) -> Run:
    """Runs a command, and ends the benchmark if it fails."""
    start = time.perf_counter()
    with launch(command) as process:
        assert process.stdout
        output = process.stdout.read().decode(errors="replace")
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"failed: {' '.join(map(str, command))}")
    return Run(output, time.perf_counter() - start, usage.ru_utime + usage.ru_stime)


def peak_megabytes(command: Command) -> float:
    """Through GNU time, because the peak of a direct child counts Python's own memory."""
    require(GNU_TIME)
    with tempfile.NamedTemporaryFile("r") as report:
        run([GNU_TIME, "--format=%M", f"--output={report.name}", *command])
        return int(report.read()) / 1024


def judge(what: str, figure: float, unit: str, least: float = 0, most: float | None = None) -> bool:
    """Prints a figure beside its target, and returns whether it meets it."""
    met = figure >= least and (most is None or figure <= most)
    bounds = [f"at least {least:g}"] * (least > 0) + ([] if most is None else [f"at most {most:g}"])
    print(f"{what}: {figure:.2f} {unit} ({', '.join(bounds)}: {'met' if met else 'MISSED'})",
          flush=True)
    return met


def make_parser(description: str | None, suites: Iterable[str]) -> argparse.ArgumentParser:
    def suite(name: str) -> str:
        if name not in suites:
            raise ValueError(name)
        return name

    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("suites", nargs="*", type=suite, metavar="SUITE",
                        help="any of: " + ", ".join(suites))
    parser.add_argument("--cli", type=Path, default=ROOT / "build/src/cli/coregauge-cli")
    parser.add_argument("--reference", type=Path, default=ROOT.parent / "shared/reference",
                        help="the folder with benchmark.txt and warriors/")
    parser.add_argument("--repeats", type=int, default=3, help="runs to take the best of")
    return parser


def require(*paths: Path) -> None:
    for path in paths:
        if not path.exists():
            sys.exit(f"{path} does not exist; see docs/performance.md")
