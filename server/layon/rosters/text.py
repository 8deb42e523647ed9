"""Bytes into text, and text into tidy names."""

import unicodedata

import chardet

from layon.rosters.roster import Draft, Unreadable, quoted
from layon.rules.sheet import CATEGORIES, Sheet

# Left to choose among all code pages, detectors take a short Western roster for Baltic or Chinese.
_TOLD_APART = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_UNSEEN = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\u00ad\x00\x1a"))


class Decoder:
    """Decodes with the encoding that was asked for, else as Unicode or Windows-1252."""

    def __init__(self, encoding: str | None) -> None:
        self._asked = encoding
        self._guessed = self._lost = False

    def __call__(self, data: bytes) -> str:
        found = (
            self._asked
            or chardet.detect(data, include_encodings=_TOLD_APART, max_bytes=len(data) + 1)["encoding"]
        )
        self._guessed |= not self._asked and found == "Windows-1252"
        try:
            text = data.decode(found or "utf-8", errors="replace").lstrip("\ufeff")
        except (LookupError, ValueError):
            raise Unreadable(
                f"{quoted(found or '')} is not an encoding. Try one such as windows-1251."
            ) from None
        self._lost |= "\ufffd" in text
        return text

    def warn_of_doubts(self, draft: Draft) -> None:
        """A code page cannot be proved from the bytes, so show the words that depend on it."""
        for sheet in draft.sheets if self._guessed else ():
            for word in _words(sheet):
                if not word.isascii():
                    draft.warn(
                        "The file names no encoding and was read as Western (Windows-1252). "
                        "If these look wrong, choose another encoding",
                        word,
                    )
        for sheet in draft.sheets if self._lost else ():
            if any("\ufffd" in word for word in _words(sheet)):
                draft.warn("Some letters could not be read. Choose another encoding", sheet.name)


def tidy(text: str) -> str:
    """One spelling for what looks the same, so that next month's file matches by name."""
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", text.translate(_UNSEEN))
    return " ".join(text.split())


def key(text: str) -> str:
    """A header or keyword without its case, spacing and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))


def _words(sheet: Sheet) -> list[str]:
    adjectives = (
        word for held in (sheet.traits, sheet.negative) for of in CATEGORIES for word in held.of(of)
    )
    return [
        sheet.name,
        *adjectives,
        *sheet.abilities,
        *sheet.investigative,
        *(arm.name for arm in sheet.weapons),
    ]
