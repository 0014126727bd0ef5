"""Mistakes that a user can mend."""

import difflib
from collections.abc import Iterable


class UserError(Exception):
    """Bad input. The message says where, what and how to mend it; the command line prints it and exits 2."""


def suggest(name: str, known: Iterable[str]) -> str:
    """The nearest known name as a question, or else the list of all."""
    choices = sorted(known)
    if near := difflib.get_close_matches(name.lower(), choices, n=1):
        return f"did you mean '{near[0]}'?"
    return f"choose from {', '.join(choices)}"


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    return f"{what} '{name}' is unknown; {suggest(name, known)}"
