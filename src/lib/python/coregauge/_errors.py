"""Turns the library's statuses and messages into exceptions and warnings."""

import warnings
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")

# CoregaugeStatus
OK, INVALID, NOT_REDCODE, FAILED, CANCELLED, WAITING = range(6)


@dataclass(frozen=True)
class Diagnostic:
    """An error or a warning about a source. Line and column count from 1; 0 means all of it."""

    message: str
    is_error: bool
    line: int
    column: int

    def __str__(self) -> str:
        place = f"line {self.line}, column {self.column}: " if self.line else ""
        return f"{place}{'' if self.is_error else 'warning: '}{self.message}"


class Error(Exception):
    """A call has failed. The kinds below it say why; this one is for causes such as lost hosts."""


class InputError(Error, ValueError):
    """An argument, a rule, a setting or a file is wrong."""


class AssemblyError(InputError):
    """A source does not assemble. `diagnostics` has its errors and warnings in source order."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


class Waiting(Error):
    """A measurement waits for its Slurm job array. Submit that, and make the same call again."""


def error_for(status: int, diagnostics: Iterable[Diagnostic]) -> Error:
    if status == NOT_REDCODE:
        return AssemblyError(diagnostics)
    kind = {INVALID: InputError, WAITING: Waiting}.get(status, Error)
    return kind("\n".join(map(str, diagnostics)))


def value_of(answer: tuple[int, list[tuple[str, bool, int, int]], T]) -> T:
    """The value of a call that a public function has made."""
    status, messages, value = answer
    if status != OK:
        raise error_for(status, (Diagnostic(*message) for message in messages))
    for text, *_ in messages:
        warnings.warn(text, RuntimeWarning, stacklevel=3)
    return value
