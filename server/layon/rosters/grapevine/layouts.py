"""The records of a binary file, version 2.399 and later. They carry no lengths, so each must be known.

Little-endian and unpadded: `h` int16, `i` int32, `f` float32, `d` float64, `s` an `h` and that many bytes,
`L` a list of Traits, `[x]` an `h` and that many x. `3s` is `s s s`.
"""

from typing import NamedTuple

EXPERIENCE = "2f [d f i s 2f]"
CALENDAR = "d [d 3s]"
SETTINGS = "11h 2L"
AWARDS_AND_TEMPLATES = "[h s i f s] [s h 3s]"
PLAYERS = f"[6s d {EXPERIENCE} 2s]"
GAME = f"h 7s 2h 2s h 2s {CALENDAR} {AWARDS_AND_TEMPLATES} {SETTINGS}"

# All that follows the characters is read only to learn whether the file is whole.
QUERY = "s i h s h d [s i h s d]"
_EFFECTS = "[i d 2s]"
_ITEM = "3s 2h s h s 4L 3s d"
_ROTE = "s h s L 2s d"
_LOCATION = "2s h 4s 3h L 5s d"
_ACTION = f"d s h d [s 4h {_EFFECTS} 2s]"
_PLOT = f"s 2d s d s L [d {_EFFECTS} s]"
QUERIES_TO_PLOTS = f"[{QUERY}] [{_ITEM}] [{_ROTE}] [{_LOCATION}] [{_ACTION}] [{_PLOT}]"


class Kind(NamedTuple):
    """`willpower` and `blood` count the head's `h` from 0. Each is followed by its temporary value."""

    name: str
    head: str
    tail: str
    willpower: int | None
    blood: int | None = None


_VARIOUS = Kind("various", "7s 3h", "14L 3s", None)
KINDS = {
    1: _VARIOUS,
    2: Kind("vampire", "6s h s 10h s 2h 2s 3h", "20L [2s h d s] 2s", 3, blood=1),
    3: Kind("werewolf", "10s 10h 3f 3h", "20L 2s", 5),
    4: Kind("mortal", "6s 17h", "17L 3s", 0, blood=10),
    5: Kind("changeling", "8s 9h", "17L 3s", 4),
    6: Kind("wraith", "i 6s 6h 2s 5h", "10L 6s 5L s L s", 4),
    7: Kind("mage", "7s 11h", "18L 3s", 0),
    8: Kind("fera", "9s 10h 3f 3h", "20L 2s", 5),
    9: _VARIOUS,
    10: Kind("mummy", "3s 19h", "19L 3s", 0),
    11: Kind("kueijin", "7s 17h", "18L 2s", 12),
    12: Kind("hunter", "5s 13h", "16L 2s", 2),
    13: Kind("demon", "4s 15h", "16L 2s", 4),
}
