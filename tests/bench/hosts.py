#!/usr/bin/env python3
"""Measures what --hosts adds to the playing time, through GNU parallel and an sshd on loopback.

Both ways use the same cores. The wall-clock figure needs a quiet machine.
"""
import argparse
import os
import shlex
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from measuring import ROOT, judge, make_parser, require, run

WARRIORS = ROOT / "warriors"
EXPERIMENTS: dict[str, list[str | Path]] = {
    "one": [WARRIORS / "examples/dwarf.red"],
    "two": [WARRIORS / "examples/dwarf.red", WARRIORS / "series/pebble/v4.red"],
}


@dataclass(frozen=True)
class Server:
    folder: Path
    pid: int

    def cpu_seconds(self) -> float:
        """Of the sessions that have ended."""
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


@contextmanager
def private_sshd() -> Iterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "sshd.log")
        with log.open("w") as errors, subprocess.Popen(
                [ROOT / "tests/remote/private-sshd", folder, str(port)], stderr=errors) as sshd:
            try:
                while "Server listening" not in log.read_text():
                    if sshd.poll() is not None:
                        sys.exit(f"sshd did not start: {log.read_text()}")
                    time.sleep(0.05)
                yield Server(Path(folder), sshd.pid)
            finally:
                sshd.terminate()


def overhead(args: argparse.Namespace, name: str, server: Server) -> bool:
    cores = len(os.sched_getaffinity(0))
    hosts = server.folder / "hosts"
    hosts.write_text(f"{cores}/ssh -F {shlex.quote(str(server.folder / 'ssh_config'))} loopback\n")
    local = [args.cli, "score", *EXPERIMENTS[name], "--vs", WARRIORS / "field", "--exact",
             "--seed", "1", "--json", "--no-cache"]
    remote = [*local, "--hosts", hosts, "--worker", args.cli.resolve()]
    if args.shard_rounds:
        remote += ["--shard-rounds", args.shard_rounds]

    walls, cpus, shares = [], [], []
    for _ in range(args.repeats):
        here = run(local)
        before = server.cpu_seconds()
        there = run(remote)
        time.sleep(1)  # for sshd to collect the session
        served = server.cpu_seconds() - before
        if there.output != here.output:
            sys.exit(f"{name}: the results differ")
        walls.append((here.wall_seconds, there.wall_seconds))
        cpus.append((here.cpu_seconds, there.cpu_seconds + served))
        shares.append(served / cpus[-1][1])

    met = judge(f"{name}, CPU time spent behind sshd", 100 * min(shares), "%", least=90)
    for what, pairs in [("wall-clock time", walls), ("CPU time", cpus)]:
        plain, sharded = (min(times) for times in zip(*pairs))
        met &= judge(f"{name}, {what}, {sharded:.1f} s against {plain:.1f} s",
                     100 * sharded / plain, "%", most=110)
    return met


def main() -> int:
    parser = make_parser(__doc__, EXPERIMENTS)
    parser.add_argument("--shard-rounds", metavar="N",
                        help="for a busy machine, where a shard of a few seconds holds little work")
    args = parser.parse_args()
    require(args.cli)
    with private_sshd() as server:
        met = [overhead(args, name, server) for name in args.suites or EXPERIMENTS]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
