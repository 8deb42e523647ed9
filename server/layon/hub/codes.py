"""Table codes: five capital letters that can be called across a hall and typed in the dark."""

import re
import secrets

# No I, L, O or Q, which are misread; no other vowel either, so that a code spells nothing rude.
_LETTERS = "BCDFGHJKMNPRSTVWXYZ"
_SHAPE = re.compile("[A-Z]{5}")


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(5))


def is_code(text: str) -> bool:
    return _SHAPE.fullmatch(text) is not None


def tidy_code(typed: str) -> str:
    return typed.strip().upper()
