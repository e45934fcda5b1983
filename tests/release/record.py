#!/usr/bin/env python3
"""Has a release write the fixture that holds every later Coregauge to it.

    tests/app/with-display tests/release/record.py SOURCE BUILD FIXTURE

SOURCE and BUILD are the release's folders. FIXTURE is a new folder beside this script, named for
the release, and is never recorded again:

    home/          a player's home: warriors, Slurm job folders, the window's settings and drafts
    store.sql.gz   the store
    answers.jsonl  a line for each command: its arguments, and what the release printed
"""

import gzip
import json
import shlex
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from player import HOME_MARK, NEEDS_MORE_ROUNDS, STORE, Player, copy_texts

WARRIORS = {
    ".": ["examples/dwarf", "examples/imp", "examples/clear", "examples/switcher"],
    "pebble": ["series/pebble/v1", "series/pebble/v2", "series/pebble/v3", "series/pebble/v4"],
    "field/stones": ["field/stones/flint", "field/stones/basalt"],
    "field/scanners": ["field/scanners/ferret", "field/scanners/lantern"],
    "field/papers": ["field/papers/vellum"],
}
SMALL = "--hill tiny --core-size 160 --cycles 600 --processes 40"
NANO = "--vs imp.red --vs clear.red --hill nano"
# Matches take much room, so all that use P-space share a few pairings.
MATCHES = "--hill tiny --core-size 160 --cycles 200 --pspace-size 7"
MEASUREMENTS = [
    f"score stone.red --vs field {SMALL} --rounds 30 --hypothesis 'Größer als \"100\"'",
    f"score dwarf.red pebble/v1.red {NANO} --exact",
    "score dwarf.red --vs field/stones --vs broken --hill tiny",
    f"score switcher.red --vs clear.red {MATCHES}",
    "score imp.red --vs clear.red --hill 94nop --core-size 400 --cycles 900 --processes 9"
    " --length 12 --distance 31 --rounds 50",
    f"noise dwarf.red {NANO} --gain 4",
    f"noise pebble/v4.red --vs field/stones {SMALL} --rounds 40",
    f"noise switcher.red --vs clear.red {MATCHES} --rounds 2000",
    f"compare pebble/v1.red pebble/v4.red --vs field {SMALL}",
    f"compare pebble --vs field/scanners {SMALL} --margin 5",
    f"compare dwarf.red dwarf.red {NANO}",
    f"compare switcher.red dwarf.red --vs clear.red {MATCHES}",
    "duel dwarf.red clear.red --hill nano --hill tiny --hill lp --cycles 500 --rounds 20",
    "duel dwarf.red clear.red --hill nano --exact",
    f"duel switcher.red clear.red {MATCHES} --no-cache",
    f"rank field {SMALL}",
    "rank dwarf.red clear.red --hill nano --exact",
    f"rank pebble --vs field/stones {SMALL}",
    f"rank pebble --vs field/stones --round-robin {SMALL} --rounds 40",
    f"rank dwarf.red field {SMALL}",
    f"rank switcher.red dwarf.red --vs clear.red {MATCHES} --rounds 100",
    f"rank steps {NANO}",
    f"tune dwarf.red --vary STEP=4,8,12,28,44 {NANO}",
    "tune pebble/v1.red --vary STEP=1..79 --where 'STEP%4==0' --vs field/scanners"
    f" --holdout field/stones {SMALL} --rounds 30",
    "tune dwarf.red --vary STEP=1..1100 --vs clear.red --hill nano --core-size 1200 --cycles 300"
    " --rounds 4 --no-cache",
    f"study wrong-verdict pebble --vs field/stones {SMALL}",
    f"study breadth pebble/v1.red pebble/v4.red --vs field --vs clear.red {SMALL}",
    f"study ties dwarf.red imp.red --vs field/scanners {SMALL}",
    "study lockstep imp.red --vs clear.red --hill nano",
    f"study curse pebble --vs field/stones {SMALL}",
    f"study budget pebble --vs field/stones {SMALL}",
    f"study estimators pebble --vs field/stones {SMALL} --rounds 60",
    f"compare stone.red@1 stone.red --vs field/stones {SMALL}",
]
# Each is long enough to be interrupted.
INTERRUPTED = {
    signal.SIGINT: "score imp.red --vs field/papers --vs field/scanners --hill tiny --exact",
    signal.SIGKILL: "score imp.red --vs imp.red --vs field/stones --hill tiny --exact",
}
JOBS = {
    "answered": f"duel dwarf.red clear.red {SMALL} --rounds 60 --shard-rounds 30",
    "half-answered": f"score dwarf.red switcher.red --vs clear.red {MATCHES} --shard-rounds 4000",
    "another-batch": f"tune dwarf.red --vary STEP=4,8,12,28 {NANO} --rounds 40 --shard-rounds 300",
}
LISTS = ["history", "history --versions", "history --versions stone.red"]
# The window itself writes the keys that name files.
SETTINGS = {
    "window-width": "1010", "window-height": "690", "window-maximized": "true",
    "show-listing": "false", "live-gauge": "false", "complete-while-typing": "false",
    "text-size": "130", "author": "'Zoë'", "style": "'dark'", "threads": "1",
    "field-folder": "b'{home}/field'", "use-hosts": "true", "hosts": "'# Only here\\n1/:'",
    "worker-program": "'bin/coregauge-cli'", "restore-files": "true",
}
APP_ID = "org.coregauge.Coregauge"

Answer = dict[str, Any]


def wait_until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.005)


def write_warriors(source: Path, home: Path) -> None:
    for folder, names in WARRIORS.items():
        (home / folder).mkdir(parents=True, exist_ok=True)
        for name in names:
            shutil.copy(source / "warriors" / f"{name}.red", home / folder)
    shutil.copy(home / "pebble/v2.red", home / "stone.red")
    (home / "broken").mkdir()
    (home / "broken/bad.red").write_text("mov 0, nowhere\n")
    # Past 20 candidates, a ranking halves them.
    (home / "steps").mkdir()
    for step in range(3, 25):
        (home / f"steps/{step}.red").write_text(f"add #{step}, 3\nmov 2, @2\njmp -2\n")


def query(player: Player, sql: str) -> Any:
    with closing(sqlite3.connect(player.home / STORE)) as store:
        return store.execute(sql).fetchone()[0]


def newest_id(player: Player) -> int:
    return int(query(player, "SELECT max(id) FROM measurements"))


def measure(player: Player, commands: list[str]) -> Iterator[Answer]:
    for command in commands:
        arguments = f"{command} --seed 7"
        result = player.ask(arguments)
        if "--no-cache" in arguments:
            yield {"args": arguments, "result": result}
            continue
        number = newest_id(player)
        assert player.ask(f"history {number}") == result, arguments
        yield {"args": arguments, "id": number, "result": result}


def interrupt(player: Player, how: signal.Signals, command: str) -> Answer:
    arguments = f"{command} --seed 7"
    number = newest_id(player) + 1
    with player.start(f"{arguments} --threads 1") as process:
        wait_until(lambda: newest_id(player) == number)
        time.sleep(0.05)
        process.send_signal(how)
        assert process.wait() != 0, f"{arguments} was over too soon"
    answer = {"args": arguments, "id": number, "result": player.ask(f"{arguments} --no-cache")}
    return answer | {"interrupted": player.ask(f"history {number}") if how == signal.SIGINT
                     else None}


def write_job(player: Player, name: str, command: str) -> Answer:
    folder = f"jobs/{name}"
    player.run(f"{command} --seed 7 --no-cache --slurm {folder} --worker coregauge-cli")
    player.play_tasks(folder, 2 if name == "half-answered" else 1)
    if name == "another-batch":
        assert player.run(f"merge {folder} --no-cache", NEEDS_MORE_ROUNDS)[0] != 0
    with tempfile.TemporaryDirectory() as spare:
        twin = Player(player.cli, spare)
        copy_texts(player.home / folder, twin.home / folder, str(player.home), str(twin.home))
        arrays, result = twin.finish(folder)
    assert (arrays == 0) == (name == "answered"), name
    return {"job": folder, "arrays": arrays, "result": result}


def use_window(player: Player, source: Path, build: Path) -> None:
    """Types into a file and into a new warrior, and kills the window so that both stay drafts."""
    def run(command: str) -> None:
        subprocess.run(shlex.split(command), env=env, check=True)

    def type_draft(text: str, drafts: int) -> None:
        time.sleep(3)
        run(f"xdotool search --sync --onlyvisible --pid {window.pid} --name . windowfocus")
        run(f"xdotool type '{text}\r'")
        time.sleep(3)
        assert len(list(player.home.glob(".local/state/coregauge/drafts/*"))) == drafts

    with tempfile.TemporaryDirectory() as schemas:
        env = player.env | {"GSETTINGS_BACKEND": "keyfile", "GSETTINGS_SCHEMA_DIR": schemas}
        run(f"glib-compile-schemas --targetdir {schemas} {source}/data")
        for key, value in SETTINGS.items():
            run(f"gsettings set {APP_ID} {key} {shlex.quote(value.format(home=player.home))}")
        with subprocess.Popen([build / "src/app/coregauge", "imp.red", "stone.red"], env=env,
                              cwd=player.home) as window:
            try:
                type_draft("; not saved yet", 1)
                run("xdotool key ctrl+n")
                type_draft("; never saved", 2)
            finally:
                window.kill()


def dump_store(player: Player) -> str:
    pragmas = [f"PRAGMA {name} = {query(player, f'PRAGMA {name}')};"
               for name in ("auto_vacuum", "journal_mode", "application_id", "user_version")]
    with closing(sqlite3.connect(player.home / STORE)) as store:
        return "\n".join([*pragmas, *store.iterdump(), ""]).replace(str(player.home), HOME_MARK)


def record(player: Player, source: Path, build: Path) -> Iterator[Answer]:
    write_warriors(source, player.home)
    player.run(f"score stone.red --vs imp.red {SMALL} --rounds 2")
    yield {"version": "stone.red@1", "source": (player.home / "stone.red").read_text()}
    shutil.copy(player.home / "pebble/v4.red", player.home / "stone.red")
    yield from measure(player, MEASUREMENTS)
    for how, command in INTERRUPTED.items():
        yield interrupt(player, how, command)
    for name, command in JOBS.items():
        yield write_job(player, name, command)
    use_window(player, source, build)
    for arguments in LISTS:
        yield {"list": arguments, "result": player.ask(arguments)}


def main() -> None:
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    source, build, fixture = (Path(argument).resolve() for argument in sys.argv[1:])
    fixture.mkdir()
    with tempfile.TemporaryDirectory() as folder:
        player = Player(build / "src/cli/coregauge-cli", folder)
        with open(fixture / "answers.jsonl", "w", encoding="utf-8") as answers:
            for answer in record(player, source, build):
                print(json.dumps(answer, ensure_ascii=False, separators=(",", ":")), file=answers)
        (fixture / "store.sql.gz").write_bytes(gzip.compress(dump_store(player).encode(), mtime=0))
        shutil.rmtree(player.home / ".local/share")
        copy_texts(player.home, fixture / "home", str(player.home), HOME_MARK)


if __name__ == "__main__":
    main()
