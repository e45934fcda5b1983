#!/usr/bin/env python3
"""The build's check of which folder may include which, on small trees of its own."""

import subprocess
import tempfile
import unittest
from pathlib import Path

import tap

CHECKER = Path(__file__).resolve().parents[2] / "build-aux/check-includes"
ORDER = ["base", "studies", "studies/score", "studies/rank", "studies/facts", "app/widgets", "app"]


class Includes(unittest.TestCase):
    def check(self, file: str, header: str) -> str:
        """What the checker says of a file that includes the header on its second line."""
        with tempfile.TemporaryDirectory() as folder:
            for name, text in {"studies/rank/rank.h": "", file: f"\n#include {header}\n"}.items():
                path = Path(folder, "src", name)
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(text)
            done = subprocess.run([str(CHECKER), "src", "stamp", *ORDER], cwd=folder, text=True,
                                  capture_output=True, check=False)
            self.assertEqual(done.returncode, 1 if done.stderr else 0)
            self.assertEqual(Path(folder, "stamp").exists(), not done.stderr)
            if not done.stderr:
                self.assertIn(f"src/{file}", Path(folder, "stamp.d").read_text().split())
            return done.stderr

    def test_earlier_folders_are_allowed(self) -> None:
        self.assertEqual(self.check("studies/rank/a.c", '"studies/score/score.h"'), "")
        self.assertEqual(self.check("studies/facts.c", '"studies/rank/rank.h"'), "")
        self.assertEqual(self.check("app/widgets/a.c", "<gtk/gtk.h>"), "")

    def test_a_later_folder_is_named(self) -> None:
        self.assertEqual(self.check("base/a.h", '"studies/study.h"'),
                         "src/base/a.h:2: error: base may not include studies/study.h: "
                         "studies comes after base in src/meson.build\n")

    def test_subfolders_have_an_order(self) -> None:
        self.assertIn("studies/rank comes after studies/score",
                      self.check("studies/score/a.c", '"studies/rank/rank.h"'))
        self.assertIn("app comes after app/widgets", self.check("app/widgets/a.c", "<app/a.h>"))
        self.assertIn("studies/facts comes after studies",
                      self.check("studies/a.c", '"studies/facts.h"'))

    def test_relative_paths_are_followed(self) -> None:
        self.assertIn("studies/rank comes after", self.check("studies/a.c", '"rank/rank.h"'))
        self.assertIn("studies/rank comes after",
                      self.check("base/a.c", '"../studies/rank/rank.h"'))

    def test_gtk_stays_in_app(self) -> None:
        self.assertIn("only app may use GTK", self.check("studies/a.c", "<adwaita.h>"))

    def test_a_new_folder_must_be_listed(self) -> None:
        self.assertIn("studies/new is not among", self.check("studies/new/a.c", "<glib.h>"))


if __name__ == "__main__":
    tap.run(Includes)
