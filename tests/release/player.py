"""A player's home folder, in which a release writes a fixture and the tests open it."""

import json
import os
import shlex
import subprocess
from pathlib import Path
from typing import Any

# Stands for the home folder in a fixture's files.
HOME_MARK = "@HOME@"
STORE = ".local/share/coregauge/store.sqlite"
NEEDS_MORE_ROUNDS = 3


def copy_texts(source: Path, target: Path, old: str, new: str) -> None:
    """Copies a tree of files, with one text in place of another."""
    for file in source.rglob("*"):
        if file.is_file():
            copy = target / file.relative_to(source)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(file.read_bytes().replace(old.encode(), new.encode()))


class Player:
    def __init__(self, cli: Path, parent: str) -> None:
        self.cli = cli
        # Its name is fixed, because that is the class of the warriors in it.
        self.home = home = Path(parent, "home").resolve()
        # The one environment of every run, in recording and in testing.
        self.env = os.environ | {
            "LC_ALL": "C.UTF-8",
            "LANGUAGE": "",
            "PATH": f"{cli.parent}{os.pathsep}{os.environ['PATH']}",
            "XDG_DATA_HOME": str(home / ".local/share"),
            "XDG_STATE_HOME": str(home / ".local/state"),
            "XDG_CONFIG_HOME": str(home / ".config"),
        }

    def start(self, arguments: str) -> "subprocess.Popen[str]":
        return subprocess.Popen([self.cli, *shlex.split(arguments)], cwd=self.home, env=self.env,
                                stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8")

    def run(self, arguments: str, *statuses: int) -> tuple[int, str]:
        """Gives the exit status and the output, and fails unless the status is 0 or one named."""
        process = self.start(arguments)
        output, errors = process.communicate()
        assert process.returncode in (0, *statuses), f"{arguments}: {process.returncode}: {errors}"
        return process.returncode, output.replace(str(self.home), HOME_MARK)

    def ask(self, arguments: str) -> Any:
        return json.loads(self.run(f"{arguments} --json")[1])

    def play_tasks(self, folder: str, step: int = 1) -> None:
        """Stands in for sbatch, on every task of the job array or on every step-th."""
        script = self.home / folder / "job.sh"
        tasks = int(script.read_text().split("--array=1-")[1].split()[0])
        for task in range(1, tasks + 1, step):
            subprocess.run(["sh", script], check=True,
                           env=self.env | {"SLURM_ARRAY_TASK_ID": str(task)})

    def finish(self, folder: str) -> tuple[int, Any]:
        """Merges and plays in turn. Gives the number of job arrays that took, and the result."""
        for arrays in range(50):
            status, output = self.run(f"merge {folder} --no-cache --json", NEEDS_MORE_ROUNDS)
            if status == 0:
                return arrays, json.loads(output)
            self.play_tasks(folder)
        raise AssertionError(f"{folder} never finishes")
