"""The calls that play rounds."""

import json
import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from . import _native
from ._arguments import number_within, settings, whole_number, wrong_type
from ._errors import InputError, value_of
from ._warrior import Warrior

Path = str | os.PathLike[str]
Progress = Callable[[int, int], object]

EXACT = 0
MOST_ROUNDS = 100_000_000
LAST_SEED = 2**32 - 1


class Tally(NamedTuple):
    """How a pairing's rounds ended, from the first warrior's side."""

    wins: int
    ties: int
    losses: int

    @property
    def rounds(self) -> int:
        """All three together."""
        return self.wins + self.ties + self.losses

    @property
    def score(self) -> float:
        """Points in 100 rounds, at 3 for a win and 1 for a tie: from 0 to 300."""
        return 100 * (3 * self.wins + self.ties) / self.rounds


@dataclass(frozen=True)
class Behaviour:
    """What one warrior did in a melee. All but the score are means over the rounds.

    score: pMARS's, which is (W * W - 1) // S for each round that S of W warriors survive.
    survived: the share of the cycles until a tie; 1 in a round that it survives.
    spawned: the processes that its SPLs made.
    reached: the different addresses that it ran, read or wrote.
    """

    score: int
    survived: float
    spawned: float
    reached: float


def new_context(**values: object) -> "_native.Context":
    return value_of(_native.new_context(settings(values)))


local_context = lru_cache(maxsize=4, typed=True)(new_context)


def context_for(threads: int | None, device: str | None = None,
                **others: object) -> "_native.Context":
    """One that names files is made afresh, since they may have changed."""
    if threads is not None:
        threads = whole_number("threads", threads)
    if device is not None and not isinstance(device, str):
        raise wrong_type("device", "a str", device)
    if all(value is None for value in others.values()):
        return local_context(threads=threads, device=device)
    return new_context(threads=threads, device=device, **others)


def handle_of(name: str, warrior: object) -> "_native.Warrior":
    if not isinstance(warrior, Warrior):
        raise wrong_type(name, "a Warrior from coregauge.assemble()", warrior)
    return warrior._handle


def handles_of(name: str, warriors: object) -> "tuple[_native.Warrior, ...]":
    if isinstance(warriors, (str, bytes, Mapping)) or not isinstance(warriors, Iterable):
        raise wrong_type(name, "a list of Warriors", warriors)
    return tuple(handle_of(f"each of {name}", warrior) for warrior in warriors)


def rounds_of(rounds: int | None) -> int:
    return EXACT if rounds is None else number_within("rounds", rounds, 1, MOST_ROUNDS)


def seed_of(seed: int | None) -> int:
    if seed is None:
        return int.from_bytes(os.urandom(4), "little")
    return number_within("seed", seed, 0, LAST_SEED)


def report_of(progress: Progress | None) -> Progress | None:
    if progress is not None and not callable(progress):
        raise wrong_type("progress", "callable", progress)
    return progress


def play(warrior: Warrior, opponent: Warrior, rounds: int | None = None, seed: int | None = None,
         *, progress: Progress | None = None, threads: int | None = None,
         device: str | None = None, hosts: Path | None = None, worker: Path | None = None) -> Tally:
    """Plays a pairing: every case, as `pmars -P` does, or `rounds` of them in a shuffled order.

    The same `seed` gives the same rounds, and None fresh ones. A warrior that reads P-space has no
    exact result, and plays its rounds in matches of 250.

    `progress(done, total)` hears of the rounds some twenty times a second; an exception from it
    cancels the call. It plays on `threads` or on all cores. A long call also plays on a GPU, unless
    `device` is "cpu"; or on the `hosts` that a file lists, where `worker` is the path of
    coregauge-cli. None of these changes a figure.
    """
    return Tally(*value_of(_native.play(
        context_for(threads, device=device, hosts=hosts, worker=worker),
        handle_of("warrior", warrior), handle_of("opponent", opponent), rounds_of(rounds),
        seed_of(seed), report_of(progress))))


def scores(candidates: Iterable[Warrior], field: Iterable[Warrior], rounds: int | None = None,
           seed: int | None = None, *, progress: Progress | None = None,
           threads: int | None = None, device: str | None = None, hosts: Path | None = None,
           worker: Path | None = None) -> list[list[float]]:
    """A row for each candidate, with its score from 0 to 300 against each warrior of the field.

    Each is what `play` gives with the same arguments. All candidates meet an opponent on the same
    cases, so that their differences are less noisy than their scores.
    """
    return value_of(_native.scores(
        context_for(threads, device=device, hosts=hosts, worker=worker),
        handles_of("candidates", candidates), handles_of("field", field), rounds_of(rounds),
        seed_of(seed), report_of(progress)))


def melee(warriors: Iterable[Warrior], rounds: int = 1, seed: int | None = None, *,
          progress: Progress | None = None, threads: int | None = None) -> list[Behaviour]:
    """Plays 1 to 36 warriors in one core, and says what each of them did.

    A `seed` from 1 to 2**31 - 2 gives the positions of `pmars -F`, with the seed plus the least
    distance as its number. The other arguments are those of `play`.
    """
    return [Behaviour(*figures) for figures in value_of(_native.melee(
        context_for(threads), handles_of("warriors", warriors),
        number_within("rounds", rounds, 1, MOST_ROUNDS), seed_of(seed), report_of(progress)))]


def experiment_json(experiment: Mapping[str, Any]) -> str:
    warriors: list[Warrior] = []

    def plain(value: object) -> object:
        if isinstance(value, Warrior):
            warriors.append(value)
            return {"source": value.source}
        if isinstance(value, os.PathLike):
            return os.fsdecode(value)
        if isinstance(value, Mapping):
            return dict(value)
        return whole_number("each value in an experiment", value, "JSON, a path or a Warrior")

    text = json.dumps(experiment, default=plain)
    if not warriors or experiment.get("hill") is not None or experiment.get("rules") is not None:
        return text
    rules = warriors[0].rules
    if any(warrior.rules != rules for warrior in warriors):
        raise InputError('The warriors have different rules. Give the experiment a "hill".')
    return json.dumps({**experiment, "rules": rules}, default=plain)


def measure(experiment: Mapping[str, Any], *, progress: Progress | None = None,
            threads: int | None = None, device: str | None = None, hosts: Path | None = None,
            slurm: Path | None = None, worker: Path | None = None, shard_rounds: int | None = None,
            store: bool | Path = False) -> dict[str, Any]:
    """Runs any study, and gives what `coregauge-cli --json` prints for it.

    >>> measure({"kind": "compare", "warriors": [old, new], "opponents": ["field/"], "seed": 1})

    The lists hold Warriors, files and folders. Without a "hill" or "rules", the experiment has the
    rules of its Warriors. The manual lists its other keys.

    With `store` True or a folder, rounds are remembered and the result enters the history. With
    `slurm`, a folder, it writes job arrays there and raises Waiting until they have all run.
    `shard_rounds` is the size of a shard for another machine; the rest is as in `play`.
    """
    if not isinstance(experiment, Mapping):
        raise wrong_type("experiment", "a dict", experiment)
    if not isinstance(store, (bool, str, os.PathLike)):
        raise wrong_type("store", "a bool or a folder", store)
    context = context_for(threads, device=device, hosts=hosts, slurm=slurm, worker=worker,
                          shard_rounds=shard_rounds, store="" if store is True else store or None)
    result: dict[str, Any] = json.loads(value_of(_native.measure(
        context, experiment_json(experiment), report_of(progress))))
    return result
