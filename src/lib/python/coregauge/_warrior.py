"""Assembling, and the warriors that come of it."""

from functools import cached_property, partial
from typing import NamedTuple

from . import _native
from ._arguments import settings, wrong_type
from ._errors import OK, Diagnostic, error_for


class _Description(NamedTuple):
    name: str
    author: str
    source: str
    code: str
    length: int
    rules: list[str]


class Warrior:
    """An assembled warrior, which never changes. `assemble` makes one.

    Two are equal if they have the same source and rules.
    """

    def __init__(self, source: str | bytes, hill: str | None = None, **rules: int | str) -> None:
        if not isinstance(source, (str, bytes)):
            raise wrong_type("source", "Redcode as a str or bytes", source)
        data = source.encode(errors="replace") if isinstance(source, str) else source
        status, messages, self._handle = _native.assemble(data, settings({"hill": hill, **rules}))
        self._diagnostics = tuple(Diagnostic(*message) for message in messages)
        if status != OK:
            raise error_for(status, self._diagnostics)

    @cached_property
    def _description(self) -> _Description:
        return _Description(*_native.describe(self._handle))

    @property
    def name(self) -> str:
        """From its ";name" line, or "Unknown"."""
        return self._description.name

    @property
    def author(self) -> str:
        """From its ";author" line, or "Anonymous"."""
        return self._description.author

    @property
    def source(self) -> str:
        """The text that it was assembled from, with plain line ends."""
        return self._description.source

    @property
    def code(self) -> str:
        """A load file of ICWS'94. Under the same rules, warriors with the same code play alike."""
        return self._description.code

    @property
    def length(self) -> int:
        """The number of its instructions."""
        return self._description.length

    @property
    def rules(self) -> dict[str, int | str]:
        """Every rule that it was assembled under, as `assemble` takes them."""
        pairs = (rule.split("=") for rule in self._description.rules)
        return {name: int(value) if value.isdigit() and name != "dialect" else value
                for name, value in pairs}

    @property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        """The assembler's warnings."""
        return self._diagnostics

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Warrior):
            return NotImplemented
        return self._description == other._description

    def __hash__(self) -> int:
        return hash(self.source)

    def __reduce__(self) -> tuple[object, ...]:
        return partial(assemble, **self.rules), (self.source,)

    def __repr__(self) -> str:
        return f"<Warrior {self.name!r} by {self.author!r}, length {self.length}>"


def assemble(source: str | bytes, hill: str | None = None, **rules: int | str) -> Warrior:
    """Assembles Redcode, or raises AssemblyError with its diagnostics.

    Bytes may be in any encoding that a warrior's file has. `hill` is a name such as "94nop" or
    "nano"; without it, the source's tag and assertions choose, or else it is "94". Keywords such
    as `core_size=4000` change single rules: `Warrior.rules` has them all. `warriors` is the value
    of the constant WARRIORS, for a source that asserts it.
    """
    return Warrior(source, hill, **rules)
