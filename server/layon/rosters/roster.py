"""What every reader returns, and the checks that hold whatever the format."""

from collections import Counter
from typing import Any

from msgspec import Struct

from layon.rules.refusal import Invalid
from layon.rules.sheet import Sheet, Traits, read_sheet

MB = 2**20
LARGEST_FILE = 20 * MB
NAMED_AT_MOST = 20


class Unreadable(Invalid):
    """The file is refused as a whole. The message says why, and what to do about it."""


class Roster(Struct, frozen=True):
    sheets: list[Sheet]
    warnings: list[str]


class Draft:
    """A roster being read. Warnings of one kind share a sentence, so that 400 characters cannot bury one."""

    def __init__(self) -> None:
        self.sheets: list[Sheet] = []
        self._warnings: dict[str, dict[str, None]] = {}

    def add(self, fields: dict[str, Any], where: str) -> None:
        try:
            self.sheets.append(read_sheet(fields))
        except Invalid as fault:
            raise Unreadable(str(fault).replace("The sheet", where, 1)) from None

    def warn(self, what: str, where: str = "") -> None:
        places = self._warnings.setdefault(what, {})
        if where:
            places[where] = None

    def finish(self) -> Roster:
        names = Counter(sheet.name.casefold() for sheet in self.sheets)
        for sheet in self.sheets:
            if names[sheet.name.casefold()] > 1:
                self.warn("More than one character has this name", sheet.name)
            if sheet.traits == Traits():
                self.warn("No Traits, so nothing to bid in a brawl", sheet.name)
            elif not sheet.traits.physical:
                self.warn("No Physical Traits", sheet.name)
        return Roster(self.sheets, [_sentence(what, list(where)) for what, where in self._warnings.items()])


def quoted(text: str) -> str:
    """Text from the file, short and plain enough to stand in a message."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:60])
    return f"“{shown}…”" if len(text) > 60 else f"“{shown}”"


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise Unreadable(f"This file is over the limit of {LARGEST_FILE // MB} MB. Export fewer characters.")


def _sentence(what: str, places: list[str]) -> str:
    if not places:
        return f"{what}."
    more = f"; and {len(places) - NAMED_AT_MOST} more" if len(places) > NAMED_AT_MOST else ""
    return f"{what}: {'; '.join(places[:NAMED_AT_MOST])}{more}."
