"""What the Python package takes, and that all else raises a clear error."""

import os
import random
import unittest
from collections.abc import Callable
from typing import Any
from unittest import mock

import coregauge
import tap

IMP = coregauge.assemble(";name Imp\nmov 0, 1", "nano")
SCORE = {"kind": "score", "warriors": [IMP], "opponents": [IMP], "rounds": 2}
CALLS: dict[Callable[..., object], dict[str, object]] = {
    coregauge.assemble: {"source": "mov 0, 1", "hill": "nano", "cycles": 9, "dialect": "88"},
    coregauge.play: {"warrior": IMP, "opponent": IMP, "rounds": 1, "seed": 1, "threads": 1,
                     "progress": None, "hosts": None, "device": "cpu"},
    coregauge.scores: {"candidates": [IMP], "field": [IMP], "rounds": 1, "seed": 1},
    coregauge.melee: {"warriors": [IMP], "rounds": 1, "seed": 1, "threads": 1, "progress": None},
    coregauge.measure: {"experiment": SCORE, "threads": 1, "progress": None, "shard_rounds": 1},
}
NEVER_RIGHT = [1.5, True, -1, 2**64, "", "wrong\0", "\ud800", b"", [None], {"a": 1}, object()]


class Arguments(unittest.TestCase):
    def test_warrior(self) -> None:
        warrior = coregauge.assemble(";redcode-tiny\r\n;name Ä\r\nmov 0, 1\r\n;assert 1", cycles=9)
        self.assertEqual((warrior.name, warrior.length, warrior.code),
                         ("Ä", 1, "ORG 0\nMOV.I $0, $1\n"))
        self.assertLessEqual({"core_size": 800, "cycles": 9, "dialect": "94"}.items(),
                             warrior.rules.items())
        self.assertEqual(len({warrior, coregauge.Warrior(warrior.source, "tiny", cycles=9),
                              coregauge.Warrior(warrior.source)}), 2)
        [warning] = coregauge.assemble("mov 0, 1\nspare").diagnostics
        self.assertEqual((warning.is_error, warning.line), (False, 2))

    def test_version_of_pmars(self) -> None:
        with mock.patch.dict(os.environ, COREGAUGE_PMARS="0.9.2"):
            self.assertIn("$92", coregauge.assemble("dat VERSION").code)
            self.assertIn("$95", coregauge.assemble("dat VERSION", pmars="0.9.5").code)

    def test_every_argument_refuses_what_is_never_right(self) -> None:
        for function, arguments in CALLS.items():
            function(**arguments)
            for name in arguments:
                for wrong in NEVER_RIGHT:
                    with self.subTest(function=function, name=name, wrong=wrong):
                        with self.assertRaises((TypeError, coregauge.InputError)):
                            function(**{**arguments, name: wrong})

    def test_errors_name_the_cause(self) -> None:
        text: Any = "mov 0, 1"
        reader = coregauge.assemble(";name Reader\nldp 0, 1", "nano")
        calls: list[tuple[Callable[[], object], type[Exception], str]] = [
            (lambda: coregauge.play(text, IMP), TypeError, "warrior must be a Warrior.*not str"),
            (lambda: coregauge.scores([IMP], text), TypeError, "field must be a list"),
            (lambda: coregauge.play(IMP, IMP, 0), ValueError, "rounds must be from 1"),
            (lambda: coregauge.play(IMP, reader), ValueError, "P-space with LDP: Reader"),
            (lambda: coregauge.play(coregauge.assemble(text), IMP), ValueError,
             "“Imp” was assembled with core_size=80, and the first one with core_size=8000"),
            (lambda: coregauge.melee([IMP] * 37), ValueError, "1 to 36 warriors, not 37"),
            (lambda: coregauge.melee([IMP] * 17), ValueError, "too small"),
            (lambda: coregauge.assemble(text, read_limit=7), ValueError, "must divide"),
            (lambda: coregauge.assemble("ldp 0, 1", "94nop"), coregauge.AssemblyError, "line 1"),
            (lambda: coregauge.assemble("; only this"), coregauge.AssemblyError, "no instructions"),
            (lambda: coregauge.assemble(bytes(range(32))), coregauge.AssemblyError, "not text"),
            (lambda: coregauge.assemble(" " * 2**22), coregauge.AssemblyError, "limit"),
        ]
        for call, kind, words in calls:
            with self.subTest(words), self.assertRaisesRegex(kind, words):
                call()

    def test_rules_may_differ_in_what_only_assembles(self) -> None:
        short = coregauge.assemble("dat #0", "nano", length=1, distance=5, dialect="88")
        longer = coregauge.assemble("nop 0\njmp 0", "nano")
        self.assertEqual(coregauge.play(short, longer), (0, 0, 142))

    def test_empty_lists(self) -> None:
        self.assertEqual(coregauge.scores([], [IMP]), [])
        self.assertEqual(coregauge.scores([IMP, IMP], []), [[], []])

    def test_wrong_experiments(self) -> None:
        changes: list[tuple[dict[str, object], str]] = [
            ({"kind": None}, "kind: this value is missing"),
            ({"kind": "guess"}, "no study “guess”"),
            ({"round": 2}, "no setting “round”"),
            ({"rounds": "2"}, "rounds: expected a whole number"),
            ({"rounds": 0}, "rounds"),
            ({"margin": float("nan")}, "JSON"),
            ({"hill": ["nano"]}, "“hill” takes a name"),
            ({"rules": 3}, "rules: expected an object"),
            ({"rules": {"cycles": 0}}, "“cycles” takes a whole number from 1"),
            ({"warriors": "imp.red"}, "warriors: expected a list"),
            ({"warriors": ["/nowhere/imp.red"]}, "/nowhere/imp.red"),
            ({"warriors": [IMP, {"text": ""}]}, r"warriors\[1\]: expected a path"),
            ({"warriors": [{"source": "jmp lost"}]}, r"warriors\[0\]:1:5.*lost"),
            ({"warriors": [coregauge.assemble("mov 0, 1")]}, "different rules"),
            ({"opponents": []}, "at least one opponent"),
        ]
        for change, words in changes:
            with self.subTest(words), self.assertRaisesRegex(coregauge.InputError, words):
                coregauge.measure({**SCORE, **change})

    def test_damaged_sources_are_refused_or_play(self) -> None:
        rng = random.Random(1)
        words = ["for 2", "rof", "a equ a", "org 9", "pin 1", "end", "\n", "\0", "\xff", "/0", "(",
                 ",", "#", "-", "a", "9" * 30, "\nstp 1, 2\n", "\nldp.f }1, <2\n", "\nspl 0\n"]
        refused = 0
        for _ in range(2000):
            try:
                warrior = coregauge.assemble(" ".join(rng.choices(words, k=4)), "nano")
            except coregauge.AssemblyError as error:
                refused += 1
                self.assertTrue(any(diagnostic.is_error for diagnostic in error.diagnostics))
            else:
                self.assertEqual(coregauge.play(warrior, IMP, 3).rounds, 3)
        self.assertTrue(100 < refused < 1990)


if __name__ == "__main__":
    tap.run(Arguments)
