"""The Python package gives the figures of pMARS and of the command line, on every backend."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

import coregauge
import tap

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "warriors/examples"
CLI = os.environ["COREGAUGE_CLI"]
SMALL: dict[str, Any] = {"core_size": 800, "cycles": 300, "length": 40}
SMALL_OPTIONS = ["--core-size=800", "--cycles=300", "--length=40"]


def path(name: str) -> Path:
    return EXAMPLES / f"{name}.red"


def load(names: str, **rules: Any) -> list[coregauge.Warrior]:
    return [coregauge.assemble(path(name).read_bytes(), **rules) for name in names.split()]


def command_line(*words: str | Path) -> Any:
    return json.loads(subprocess.check_output([CLI, *words, "--json", "--no-cache"]))


class Figures(unittest.TestCase):
    def test_exact_results_are_those_of_pmars(self) -> None:
        dwarf, clear, paper = load("dwarf clear paper", hill="tiny")
        self.assertEqual(coregauge.play(dwarf, clear), (624, 224, 674))
        self.assertEqual(coregauge.play(dwarf, paper), (103, 101, 1318))
        self.assertEqual(coregauge.scores([clear], [paper]), [[100 * (3 * 59 + 174) / 1522]])

    def test_melees_are_those_of_pmars(self) -> None:
        """Recorded with -r 20, and -F 107 and -F 1100."""
        for names, seed, wanted in [("dwarf imp paper scanner clear", 7, [104, 48, 200, 56, 56]),
                                    ("switcher scanner clear", 1000, [56, 64, 40])]:
            behaviours = coregauge.melee(load(names), rounds=20, seed=seed)
            self.assertEqual([behaviour.score for behaviour in behaviours], wanted)

    def test_a_melee_sets_its_constants(self) -> None:
        counter = coregauge.assemble("djn 0, #WARRIORS * 10 + ROUNDS", "nano")
        idle = coregauge.assemble("jmp 0", "nano")
        self.assertEqual(coregauge.melee([counter, idle, idle], 2)[0].survived, 32 / 800)
        fussy = coregauge.assemble(";assert WARRIORS == 3\njmp 0", "nano", warriors=3)
        self.assertEqual(coregauge.melee([fussy, idle, idle])[0].score, 2)
        with self.assertRaisesRegex(coregauge.AssemblyError, "line 1.*WARRIORS is 2"):
            coregauge.melee([fussy, idle])

    def test_seed_zero_varies_a_melees_positions(self) -> None:
        for behaviour in coregauge.melee(load("dwarf dwarf", hill="tiny"), rounds=40, seed=0):
            self.assertNotIn(behaviour.score, [0, 40, 60, 120])

    def test_a_seed_plays_the_command_lines_rounds(self) -> None:
        """With and without P-space, in one call."""
        names, opponents = "dwarf switcher", "clear switcher paper"
        candidates, field = load(names, **SMALL), load(opponents, **SMALL)
        rows = coregauge.scores(candidates, field, rounds=500, seed=5)
        for name, candidate, row in zip(names.split(), candidates, rows, strict=True):
            for other, opponent, score in zip(opponents.split(), field, row, strict=True):
                self.assertEqual(score, coregauge.play(candidate, opponent, 500, seed=5).score)
                [pairing] = command_line("score", path(name), "--vs", path(other), "--rounds=500",
                                         "--seed=5", *SMALL_OPTIONS)["warriors"][0]["opponents"]
                # It plays more matches than it is asked for, where it needs them for an interval.
                wanted = coregauge.Tally(pairing["wins"], pairing["ties"], pairing["losses"])
                self.assertEqual(coregauge.play(candidate, opponent, wanted.rounds, seed=5), wanted)

    def test_rounds_past_the_last_case_begin_again(self) -> None:
        a, b = (coregauge.assemble(f"add #{step}, 3\nmov 2, @2\njmp -2", "nano") for step in (4, 7))
        exact, part = coregauge.play(a, b), coregauge.play(a, b, 50, seed=3)
        self.assertEqual(coregauge.play(a, b, 2 * 142 + 50, seed=3),
                         tuple(2 * whole + rest for whole, rest in zip(exact, part)))
        self.assertGreater(len({coregauge.play(a, b, 50) for _ in range(20)}), 1)

    def test_measure_gives_the_command_lines_json(self) -> None:
        wanted = command_line("compare", path("imp"), path("dwarf"), "--vs", path("clear"),
                              "--hill=tiny", "--cycles=900", "--rounds=99", "--seed=2",
                              "--margin=3")
        experiment = {"kind": "compare", "rounds": 99, "seed": 2, "margin": 3}
        self.assertEqual(coregauge.measure({
            **experiment, "warriors": [path("imp"), str(path("dwarf"))],
            "opponents": [path("clear")], "hill": "tiny", "rules": {"cycles": 900}}), wanted)
        *warriors, clear = load("imp dwarf clear", hill="tiny", cycles=900)
        result = coregauge.measure({**experiment, "warriors": warriors, "opponents": [clear]})
        self.assertEqual(result["difference"], wanted["difference"])

    def test_the_source_chooses_its_hill(self) -> None:
        source = ";redcode-94x\n;assert CORESIZE == 80\nmov 0, 1\n"
        imp = coregauge.assemble(source)
        self.assertEqual(coregauge.play(imp, imp), (0, 142, 0))
        duel = {"kind": "duel", "warriors": [{"source": source}] * 2, "rounds": 2}
        self.assertEqual(coregauge.measure(duel)["hill"], "nano")
        self.assertEqual(coregauge.measure({**duel, "rules": {"pmars": "0.9.2"}})["hill"], "nano")
        with self.assertRaisesRegex(coregauge.InputError, "CORESIZE is 8000 here"):
            coregauge.measure({**duel, "rules": {"cycles": 10}})

    def test_job_arrays(self) -> None:
        experiment = {"kind": "score", "warriors": [path("dwarf")], "opponents": [path("clear")],
                      "hill": "tiny", "rounds": 200, "seed": 1}
        with tempfile.TemporaryDirectory() as folder:
            settings: dict[str, Any] = {"slurm": folder, "worker": CLI, "shard_rounds": 100}
            with self.assertRaisesRegex(coregauge.Waiting, "sbatch"):
                coregauge.measure(experiment, **settings)
            for task in range(1, len(list(Path(folder, "shards").iterdir())) + 1):
                subprocess.run(["sh", Path(folder, "job.sh")], check=True,
                               env={**os.environ, "SLURM_ARRAY_TASK_ID": str(task)})
            result = coregauge.measure(experiment, **settings)
            stored = json.loads(Path(folder, "experiment.json").read_bytes())
        self.assertEqual(result, coregauge.measure(experiment))
        self.assertEqual(result, coregauge.measure(stored))

    @unittest.skipUnless(shutil.which("parallel"), "needs GNU parallel")
    def test_hosts(self) -> None:
        dwarf, clear = load("dwarf clear", hill="tiny")
        with tempfile.TemporaryDirectory() as folder:
            hosts = Path(folder, "hosts")
            hosts.write_text("1/:\n")
            self.assertEqual(coregauge.play(dwarf, clear, hosts=hosts, worker=CLI), (624, 224, 674))
            with self.assertRaisesRegex(coregauge.Error, "No host answers"):
                coregauge.play(dwarf, clear, hosts=hosts, worker=Path(folder, "none"))

    def test_evolver_of_the_manual(self) -> None:
        manual = (ROOT / "docs/library.md").read_text(encoding="utf-8")
        [source] = re.findall(r"(?s)```python\n(.*?)```", manual)
        self.assertIn("Verdict: better", subprocess.check_output([sys.executable, "-c", source],
                                                                 encoding="utf-8"))


if __name__ == "__main__":
    tap.run(Figures)
