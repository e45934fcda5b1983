#!/usr/bin/env python3
"""What programs read is the same under a German locale; what people read is not."""

import json
import os
import re
import shlex
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

import tap

WARRIORS = Path(__file__).resolve().parents[2] / "warriors"
HOME = tempfile.TemporaryDirectory()
GERMAN = "de_DE.UTF-8"
PASHTO = "ps_AF.UTF-8"  # its decimal point has two bytes
QUICK = "--hill tiny --rounds 8 --seed 1 --no-cache"
FIELD = f"--vs imp.red --vs clear.red --vs broken {QUICK}"
MEASUREMENTS = [
    f"score dwarf.red {FIELD}",
    f"noise dwarf.red --gain 2.5 {FIELD}",
    f"compare dwarf.red imp.red --margin 1.5 {FIELD}",
    f"duel dwarf.red imp.red {QUICK}",
    f"rank dwarf.red imp.red clear.red {QUICK}",
    f"tune dwarf.red --vary STEP=4,8,12 {FIELD}",
    f"study ties dwarf.red imp.red {FIELD}",
]


def prepare() -> None:
    home = Path(HOME.name)
    shutil.copytree(WARRIORS / "examples", home, dirs_exist_ok=True)
    (home / "broken").mkdir()
    (home / "broken/bad.red").write_text("mov 0, nowhere\n")
    (home / "broken/warns.red").write_text("mov 0, 1\nend 5\n")
    if shutil.which("localedef"):
        for locale in GERMAN, PASHTO:
            subprocess.run(["localedef", "-i", locale[:5], "-f", "UTF-8", home / locale])


def output(locale: str, arguments: str, status: int = 0) -> str:
    env = os.environ | {"LC_ALL": locale, "XDG_DATA_HOME": HOME.name}
    if locale in (GERMAN, PASHTO):
        env["LOCPATH"] = HOME.name
    done = subprocess.run([os.environ["COREGAUGE_CLI"], *shlex.split(arguments)], cwd=HOME.name,
                          env=env, capture_output=True)
    assert done.returncode == status and done.stdout, f"{arguments}: {done.stderr.decode()}"
    # It depends on the sizes of the batches, and so on timing.
    return re.sub(r'"rounds_played" ?: ?\d+', '"rounds_played": 0', done.stdout.decode())


class German(unittest.TestCase):
    maxDiff = None

    def setUp(self) -> None:
        if not Path(HOME.name, GERMAN, "LC_NUMERIC").exists():
            self.skipTest("needs localedef and the source of the German locale")

    def assert_same(self, arguments: str, status: int = 0) -> None:
        with self.subTest(arguments):
            self.assertEqual(output("C.UTF-8", arguments, status),
                             output(GERMAN, arguments, status))

    def test_people_read_german_words_and_numbers(self) -> None:
        self.assertIn("BEFEHL", output(GERMAN, "--help"))
        self.assertRegex(output(GERMAN, MEASUREMENTS[0]), r"\d,\d")
        self.assertNotRegex(output("C.UTF-8", MEASUREMENTS[0]), r"\d,\d\b")

    def test_measurements(self) -> None:
        for arguments in MEASUREMENTS:
            self.assert_same(f"{arguments} --json")
            self.assert_same(f"{arguments} --csv")

    def test_check(self) -> None:
        for form in "--json", "--csv":
            self.assert_same(f"check dwarf.red broken/bad.red broken/warns.red none.red {form}", 1)

    def test_history_of_a_german_measurement(self) -> None:
        arguments = MEASUREMENTS[0].replace("--no-cache", "")
        output(GERMAN, arguments)
        for form in "--json", "--csv":
            self.assert_same(f"history {form}")
            self.assert_same(f"history 1 {form}")

    def test_rerun_under_a_wide_decimal_point(self) -> None:
        arguments = MEASUREMENTS[2].replace("--no-cache", "--json")
        first = json.loads(output("C.UTF-8", arguments))
        latest = json.loads(output(PASHTO, "history --json"))["measurements"][0]["id"]
        again = json.loads(output(PASHTO, f"history {latest} --rerun --json"))
        self.assertEqual(again["tables"], first["tables"])

    def test_battle(self) -> None:
        for options in "", "-k", "-o -b scanner.red":
            self.assert_same(f"battle -r 4 -f {options} dwarf.red broken/warns.red")

    def test_numbers_are_typed_with_a_dot_or_a_comma(self) -> None:
        for arguments in MEASUREMENTS[1:3]:
            typed = output(GERMAN, f"{arguments} --json")
            self.assertEqual(output(GERMAN, f"{arguments.replace('.5', ',5')} --json"), typed)
            self.assertNotEqual(output(GERMAN, f"{arguments.replace('.5', '')} --json"), typed)


if __name__ == "__main__":
    with HOME:
        prepare()
        tap.run(German)
