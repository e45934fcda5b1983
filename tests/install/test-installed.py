#!/usr/bin/env python3
"""Usage: test-installed.py BUILD BINDIR DATADIR MANDIR

Installs the build into a temporary folder, and uses it there.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote, urlsplit

import tap

ROOT = Path(__file__).resolve().parents[2]
APP_ID = "org.coregauge.Coregauge"
STAGE = tempfile.TemporaryDirectory(prefix="coregauge é ")
BUILD = Path(sys.argv[1])
BIN, DATA, MAN = (Path(STAGE.name + folder).resolve() for folder in sys.argv[2:])
CLI = BIN / "coregauge-cli"
MANUAL = DATA / "coregauge/data/manual"

COMPLETE = """
source "$1"
COMP_WORDS=("${@:2}") COMP_CWORD=$(($# - 2))
_coregauge
printf '%s\\n' "${COMPREPLY[@]}"
"""

# Its web browser only notes what it is asked to open.
PRESS_F1 = """
mkdir -p "$XDG_DATA_HOME/applications"
cd "$XDG_DATA_HOME/applications"
printf '#!/bin/sh\\necho "$1" >"$HOME/opened"\\n' >browser
chmod +x browser
printf '[Desktop Entry]\\nType=Application\\nName=B\\nExec=%s %%f\\n' "$PWD/browser" >b.desktop
printf '[Default Applications]\\ntext/html=b.desktop\\n' >mimeapps.list
"$1" >&2 &
trap 'kill $!' EXIT
window=$(timeout 120 xdotool search --sync --onlyvisible --name dwarf)
xdotool windowfocus --sync "$window" key F1
timeout 120 sh -c 'until [ -s "$HOME/opened" ]; do sleep 0.1; done'
cat "$HOME/opened" >"$2"
"""


def run(*command: str | Path) -> str:
    done = subprocess.run(command, capture_output=True, encoding="utf-8", cwd=STAGE.name)
    assert done.returncode == 0, f"{command} said: {done.stdout}{done.stderr}"
    return done.stdout


def install() -> None:
    # `ninja uninstall` needs the log of the user's own installation.
    log = BUILD / "meson-logs/install-log.txt"
    kept = log.read_bytes() if log.exists() else b""
    try:
        run("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", STAGE.name)
    finally:
        log.write_bytes(kept)


def helps(*command: str | Path) -> Iterator[tuple[list[str], set[str]]]:
    """The words that lead to each --help, and the options in it."""
    text = run(*command, "--help")
    yield [str(word) for word in command], set(re.findall(r"^  (?:-., )?(-[^ =]+)", text, re.M))
    names = re.findall(r"^  ([a-z][-a-z]*) +[A-Z]", text, re.M)
    if command[-1] not in names:
        for name in names:
            yield from helps(*command, name)


def complete(*words: str | Path) -> list[str]:
    script = DATA / "bash-completion/completions" / Path(words[0]).name
    return run("bash", "-c", COMPLETE, "-", script, *words).split()


class Installed(unittest.TestCase):
    def need_window(self, *tools: str) -> None:
        if not (BUILD / "src/app").exists():
            self.skipTest("needs -Dapp=true")
        for tool in tools:
            if not shutil.which(tool):
                self.skipTest(f"needs {tool}")

    def test_field_is_the_installed_one(self) -> None:
        field = DATA / "coregauge/warriors/field"
        (field / "stones/flint.red").rename(field / "stones/only-here.red")
        result = json.loads(run(CLI, "score", field / "../examples/imp.red", "--rounds=2",
                                "--no-cache", "--json"))
        names = [Path(opponent["file"]).name for opponent in result["warriors"][0]["opponents"]]
        self.assertIn("only-here.red", names)
        self.assertEqual(len(names), len(list(ROOT.glob("warriors/field/*/*.red"))))

    def test_mars_is_battle(self) -> None:
        battle: list[str | Path] = ["-f", *(DATA / "coregauge/warriors/examples").glob("[di]*.red")]
        self.assertEqual(run(BIN / "coregauge-mars", *battle), run(CLI, "battle", *battle))

    def test_manual_pages_and_completion_know_every_command_and_option(self) -> None:
        seen = set()
        for program in BIN.iterdir():
            page = (MAN / f"man1/{program.name}.1").read_text(encoding="utf-8").replace(r"\-", "-")
            for words, options in helps(program):
                seen |= options | set(words)
                with self.subTest(words=words):
                    for word in [*words[1:], *options]:
                        self.assertRegex(page, rf"(?<!-){re.escape(word)}(?![-\w])")
                    self.assertLessEqual(options, set(complete(*words, "-")))
                    if len(words) > 1:
                        self.assertIn(words[-1], complete(*words[:-1], ""))
        self.assertLessEqual({"noise", "wrong-verdict", "--verbose", "--vary", "-r"}, seen)

    def test_completion_of_values(self) -> None:
        self.assertCountEqual(complete(CLI, "score", "--hill", "94"),
                              ["94", "94nop", "94x", "94t", "94f"])
        self.assertEqual(complete(CLI, "study", "ties", "--hill", "=", "n"), ["nano"])
        self.assertEqual(complete(CLI, "score", "--rounds", "-"), [])
        self.assertEqual(complete(CLI, "score", "--exact", "--js"), ["--json"])

    def test_desktop_file(self) -> None:
        self.need_window("desktop-file-validate")
        self.assertEqual(run("desktop-file-validate", DATA / f"applications/{APP_ID}.desktop"), "")
        self.assertTrue((DATA / f"icons/hicolor/scalable/apps/{APP_ID}.svg").exists())

    def test_appstream(self) -> None:
        self.need_window("appstreamcli")
        said = subprocess.run(
            ["appstreamcli", "validate", "--no-net", DATA / f"metainfo/{APP_ID}.metainfo.xml"],
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8").stdout
        self.assertRegex(said, "Validation (was successful|failed: warnings: 1)")
        # The project has no homepage, and AppStream before 1.0 does not know the developer tag.
        self.assertLessEqual(set(re.findall(r"^[EWI]: \S+ (.*)", said, re.MULTILINE)),
                             {"url-homepage-missing", "unknown-tag developer"})

    def test_versions_agree(self) -> None:
        version = run(CLI, "--version").split()[1]
        self.assertRegex((ROOT / "debian/changelog").read_text(), rf"\Acoregauge \({version}\)")
        self.assertIn(f'<release version="{version}"',
                      (ROOT / f"data/{APP_ID}.metainfo.xml.in").read_text())

    def test_mime_type(self) -> None:
        self.need_window("update-mime-database", "gio")
        run("update-mime-database", DATA / "mime")
        for name, text in ("a.red", "mov 0, 1\n"), ("b", ";redcode-94\nmov 0, 1\n"):
            Path(STAGE.name, name).write_text(text)
            self.assertIn("text/x-redcode", run("env", f"XDG_DATA_DIRS={DATA}", "GIO_USE_VFS=local",
                                                "gio", "info", "-a", "standard::*", name))

    def test_links_of_the_manual(self) -> None:
        self.need_window()
        pages = {page.name: page.read_text(encoding="utf-8") for page in MANUAL.glob("*.html")}
        self.assertIn("<table>", pages["command-line.html"])
        broken = []
        for name, text in pages.items():
            for link in map(urlsplit, re.findall(r' (?:href|src|srcset)="([^"]*)"', text)):
                target = unquote(link.path) or name
                anchor = f'id="{unquote(link.fragment)}"' if link.fragment else ""
                found = (MANUAL / target).is_file() and anchor in pages.get(target, anchor)
                if not link.scheme and not found:
                    broken.append(f"{name} links to {link.geturl()}")
        self.assertFalse(broken)

    def test_window_opens_and_f1_shows_the_manual(self) -> None:
        self.need_window("xvfb-run", "xdotool")
        # Meson leaves this step to the package manager when it installs into a staging folder.
        run("glib-compile-schemas", DATA / "glib-2.0/schemas")
        opened = Path(STAGE.name, "opened")
        run(ROOT / "tests/app/with-display", "sh", "-ec", PRESS_F1, "-", BIN / "coregauge", opened)
        self.assertEqual(opened.read_text(encoding="utf-8").strip(), str(MANUAL / "index.html"))


if __name__ == "__main__":
    with STAGE:
        os.environ["XDG_DATA_HOME"] = STAGE.name
        install()
        tap.run(Installed)
