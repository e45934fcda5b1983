#!/usr/bin/env python3
"""Usage: test-interface.py LIBRARY PKG_CONFIG_PATH COMPILER…

What the shared library exports and needs, and that a program can be built with it.
"""

import os
import re
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import tap

ROOT = Path(__file__).resolve().parents[2]
HEADER = ROOT / "src/lib/coregauge.h"
LIBRARY = Path(sys.argv[1]).resolve()
COMPILER = [*sys.argv[3:], "-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror"]


def run(*command: str | Path, **variables: str) -> str:
    done = subprocess.run(command, capture_output=True, encoding="utf-8",
                          env={**os.environ, **variables})
    assert done.returncode == 0 and not done.stderr, f"{command} said: {done.stderr}"
    return done.stdout


def exported() -> set[str]:
    """Each with its version. The symbol of type A is the version itself."""
    lines = map(str.split, run("nm", "--dynamic", "--defined-only", LIBRARY).splitlines())
    return {name for _, kind, name in lines if kind != "A"}


class Interface(unittest.TestCase):
    def test_it_exports_what_the_header_declares(self) -> None:
        declared = re.findall(r"\b(coregauge_\w+)\s*\(", run(*COMPILER, "-E", "-P", HEADER))
        self.assertEqual({name.split("@")[0] for name in exported()}, set(declared))

    def test_no_symbol_is_lost_or_added_unlisted(self) -> None:
        lines = Path(__file__).with_name("symbols.txt").read_text().splitlines()
        self.assertEqual(exported(), {line for line in lines if not line.startswith("#")})

    def test_soname_and_needs(self) -> None:
        self.assertIn("soname: [libcoregauge.so.0]", run("readelf", "--dynamic", LIBRARY))
        needs = run("ldd", LIBRARY)
        self.assertIn("libglib", needs)
        self.assertNotRegex(needs, "lib(gtk|cairo|pango)")

    def test_example_of_the_manual(self) -> None:
        manual = (ROOT / "docs/library.md").read_text(encoding="utf-8")
        [source] = re.findall(r"(?s)```c\n(.*?)```", manual)
        flags = run("pkg-config", "--cflags", "--libs", "coregauge", PKG_CONFIG_PATH=sys.argv[2])
        with tempfile.TemporaryDirectory() as folder:
            program = Path(folder, "example")
            program.with_suffix(".c").write_text(source, encoding="utf-8")
            run(*COMPILER, "-o", program, program.with_suffix(".c"), *shlex.split(flags))
            # As pMARS has it, with -P.
            self.assertEqual(run(program, LD_LIBRARY_PATH=str(LIBRARY.parent)),
                             "257 wins, 1265 ties\n")


if __name__ == "__main__":
    tap.run(Interface)
