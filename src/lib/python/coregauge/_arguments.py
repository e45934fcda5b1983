"""Checks arguments, and puts them in the forms that the library takes."""

import operator
import os
from collections.abc import Mapping
from typing import Any

from ._errors import InputError


def wrong_type(name: str, wanted: str, value: object) -> TypeError:
    return TypeError(f"{name} must be {wanted}, not {type(value).__name__}")


def whole_number(name: str, value: Any, wanted: str = "an int") -> int:
    """NumPy's integers count too, but not True."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise wrong_type(name, wanted, value)
    return operator.index(value)


def number_within(name: str, value: object, least: int, most: int) -> int:
    number = whole_number(name, value)
    if not least <= number <= most:
        raise InputError(f"{name} must be from {least} to {most}, not {number}")
    return number


def setting(name: str, value: object) -> bytes:
    if isinstance(value, (str, os.PathLike)):
        text = os.fsdecode(value)
    else:
        text = str(whole_number(name, value, "a str or an int"))
    try:
        encoded = os.fsencode(f"{name}={text}")
    except UnicodeError as error:
        raise InputError(f"{name}: {error}") from None
    if b"\0" in encoded:
        raise InputError(f"{name} must not hold a zero byte")
    return encoded


def settings(values: Mapping[str, object]) -> tuple[bytes, ...]:
    """None leaves a setting at its default."""
    return tuple(setting(name, value) for name, value in values.items() if value is not None)
