#!/usr/bin/env python3
"""What a release printed and stored, as record.py has kept it, holds for this build.

    test-release.py FIXTURE                 tests the command line
    test-release.py FIXTURE PROGRAM         runs a window test in a copy of the fixture's home
"""

import gzip
import json
import math
import os
import re
import sqlite3
import subprocess
import sys
import tempfile
import unittest
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

import tap
from player import HOME_MARK, STORE, Player, copy_texts

FIXTURE = Path(sys.argv[1])
# Keys may be added to a measurement, and nothing else may differ.
CLASS_KEYS = {"family", "behaviour", "families", "classes"}
ADDED_KEYS = {"rounds_played", "pmars", "hill", "lucky_lead"}
ADDED_NOTES = {"hill", "mean"}
# The release called rounded figures exact.
ROUNDED = re.compile(r"exactly (?=\d)")
NOTEBOOK_KEYS = {"score", "low", "high", "against", "place", "hill_name", "note"}
# Asks for the statistics that the release had. A stored experiment implies it.
OLD_METHODS = " --methods 1"
# What the release stated wrongly or unclearly, by kind of measurement. A stored result keeps it,
# and a new run gives the correction.
CORRECTED = {
    "compare": ["finding", "general_low", "general_high", "notes.general", "method.general"],
    "duel": ["finding"],
    "noise": ["finding", "notes.gain"],
    **{study: ["finding"]
       for study in ("breadth", "budget", "curse", "estimators", "ties", "wrong-verdict")},
    "rank": ["finding", "top_pick_chance", "method.top_pick"],
}
# It also gave the chance of a wrong order for steps whose order was not known.
UNORDERED_STEP = re.compile(r"result\.tables\[2\]\.rows\[[12]\]\[\d\]: [\d.]+ has become None")


def answers_with(*keys: str) -> list[dict[str, Any]]:
    lines = (FIXTURE / "answers.jsonl").read_text(encoding="utf-8").splitlines()
    answers = [answer for answer in map(json.loads, lines) if all(key in answer for key in keys)]
    assert answers, f"no answer has {keys}"
    return answers


def unpack(folder: str) -> Player:
    player = Player(Path(os.environ["COREGAUGE_CLI"]), folder)
    home = player.home
    copy_texts(FIXTURE / "home", home, HOME_MARK, str(home))
    (home / STORE).parent.mkdir(parents=True)
    dump = gzip.decompress((FIXTURE / "store.sql.gz").read_bytes()).decode()
    with closing(sqlite3.connect(home / STORE)) as store:
        store.executescript(dump.replace(HOME_MARK, str(home)))
    return player


def without_classes(value: Any) -> Any:
    """Takes out what goes by behaviour: keys at any depth, tables, and columns after the old."""
    if isinstance(value, list):
        return [without_classes(item) for item in value
                if not (isinstance(item, dict) and item.get("id") in CLASS_KEYS)]
    if not isinstance(value, dict):
        return value
    if value.get("columns", [])[-2:] == ["family", "behaviour"]:
        return value | {"columns": value["columns"][:-2],
                        "rows": [row[:-2] for row in value["rows"]]}
    return {key: without_classes(value[key]) for key in value if key not in CLASS_KEYS}


def differences(then: Any, now: Any, path: str) -> Iterator[str]:
    if isinstance(then, dict) and isinstance(now, dict) and then.keys() == now.keys():
        for key in then:
            yield from differences(then[key], now[key], f"{path}.{key}")
    elif isinstance(then, dict) and isinstance(now, dict):
        yield f"{path}: only one side has {sorted(then.keys() ^ now.keys())}"
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now)):
            yield from differences(pair[0], pair[1], f"{path}[{index}]")
    elif isinstance(then, float) and isinstance(now, float):
        # The last digits depend on the C library's logarithms.
        if not math.isclose(then, now, rel_tol=1e-9, abs_tol=1e-9):
            yield f"{path}: {then} has become {now}"
    elif type(then) is not type(now) or then != now:
        yield f"{path}: {then!r:.200} has become {now!r:.200}"


def missing_keys(then: dict[str, Any], now: dict[str, Any], path: str) -> Iterator[str]:
    """For a tuning, whose search is new: figures may differ, but every key and column stays."""
    for key, value in then.items():
        if key not in now:
            yield f"{path}.{key}"
        elif key == "tables":
            columns = {table["id"]: table["columns"] for table in now[key]}
            yield from (f"{path}.tables.{table['id']}" for table in value
                        if columns.get(table["id"]) != table["columns"])
        elif key == "gains":
            for rows in zip(value, now[key], strict=True):
                yield from missing_keys(rows[0], rows[1], f"{path}.gains")
        elif isinstance(value, dict):
            yield from missing_keys(value, now[key], f"{path}.{key}")


class Release(unittest.TestCase):
    def setUp(self) -> None:
        self.player = unpack(self.enterContext(tempfile.TemporaryDirectory()))

    def assert_same(self, then: Any, now: Any, what: str, stored: bool = False) -> None:
        kept = {key: now[key] for key in now if key in then or key not in ADDED_KEYS}
        if "command" in kept:
            kept["command"] = kept["command"].replace(OLD_METHODS, "").replace(" --pmars 0.9.2", "")
        if "notes" in kept:
            kept["notes"] = {key: note for key, note in now["notes"].items()
                             if key not in ADDED_NOTES}
            if kept["finding"] != then["finding"]:
                then = then | {"finding": ROUNDED.sub("", then["finding"])}
        with self.subTest(what):
            if then.get("kind") == "tune" and not stored:
                self.assertFalse(list(missing_keys(then, now, "result")))
                self.assertIn("new_search", now["notes"])
                return
            corrected = [] if stored else CORRECTED.get(then.get("kind"), [])
            found = [line for line in differences(then, without_classes(kept), "result")
                     if line.split(":")[0].removeprefix("result.") not in corrected
                     and not (then.get("kind") == "compare" and corrected
                              and UNORDERED_STEP.match(line))]
            self.assertFalse(found[:10], f"{len(found)} differences")

    def assert_answer(self, arguments: str, then: Any, stored: bool = False) -> Any:
        now = self.player.ask(arguments)
        self.assert_same(then, now, arguments, stored)
        return now

    def test_commands_give_the_same_json(self) -> None:
        self.player.run("history --prune")
        self.player.env["COREGAUGE_PMARS"] = "0.9.2"
        for answer in answers_with("args"):
            self.assert_answer(answer["args"] + OLD_METHODS, answer["result"])

    def test_history_lists_the_same(self) -> None:
        for answer in answers_with("list"):
            now = self.player.ask(answer["list"])
            for version in now.get("versions", []):
                for key in NOTEBOOK_KEYS:
                    del version[key]
            self.assert_same(answer["result"], now, answer["list"])

    def test_versions_come_back(self) -> None:
        for answer in answers_with("version"):
            _, source = self.player.run(f"history --restore {answer['version']}")
            self.assertEqual(source, answer["source"])

    def test_stored_results_open_whole(self) -> None:
        for answer in answers_with("id"):
            # One that was killed has no result.
            if stored := answer.get("interrupted", answer["result"]):
                now = self.assert_answer(f"history {answer['id']}", stored, stored=True)
                self.assertIn(f"Rules ({now['hill']})", stored["method"]["rules"])

    def test_stored_measurements_rerun(self) -> None:
        for answer in answers_with("id"):
            self.assert_answer(f"history {answer['id']} --rerun", answer["result"])

    def test_job_folders_merge(self) -> None:
        for answer in answers_with("job"):
            folder = answer["job"]
            given = {file: file.read_bytes()
                     for file in (self.player.home / folder).glob("answers/*")}
            arrays, result = self.player.finish(folder)
            self.assert_same(answer["result"], result, folder)
            if result["kind"] != "tune":
                self.assertEqual(arrays, answer["arrays"], f"the job arrays that {folder} lacks")
            self.assertEqual({file: file.read_bytes() for file in given}, given)

    def test_job_scripts_run_on_new_workers(self) -> None:
        for answer in answers_with("job"):
            self.player.play_tasks(answer["job"])
            arrays, result = self.player.finish(answer["job"])
            self.assert_same(answer["result"], result, answer["job"])
            if result["kind"] != "tune":
                self.assertEqual(arrays, max(answer["arrays"] - 1, 0))


def run_window_test(program: Path) -> int:
    with tempfile.TemporaryDirectory() as folder:
        player = unpack(folder)
        return subprocess.call(program, cwd=player.home,
                               env=player.env | {"GSETTINGS_BACKEND": "keyfile"})


if __name__ == "__main__":
    if sys.argv[2:]:
        sys.exit(run_window_test(Path(sys.argv[2]).resolve()))
    tap.run(Release)
