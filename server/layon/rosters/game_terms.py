"""The game's words as sheets spell them: powers, health levels and what a weapon does."""

import re

from layon.rules.sheet import DamageKind, Level, Power

POWERS: dict[str, Power] = {
    "rapidity": "bomb",
    "vigor": "bomb",
    "vigour": "bomb",
    "fleetness": "wins_ties",
    "puissance": "wins_ties",
}
PAID_ACTIONS = ("swiftness", "legerity")
PAID_ACTIONS_WARNING = (
    "Swiftness and Legerity cost Blood, so their extra actions were not added. "
    "Raise the sheet's actions when they are paid for"
)
LEVELS: dict[str, Level] = {
    "healthy": "healthy",
    "bruised": "bruised",
    "wounded": "wounded",
    "incapacitated": "incapacitated",
    "incap": "incapacitated",
    "torpor": "incapacitated",
    "mortallywounded": "incapacitated",
    "dead": "incapacitated",
    "death": "incapacitated",
    "finaldeath": "incapacitated",
}

_KINDS: dict[str, DamageKind] = {"b": "bashing", "l": "lethal", "a": "aggravated"}
BONUS = re.compile(r"(?<![\w+-])([+-]) ?(\d{1,4})\b")
DAMAGE = re.compile(r"(?<![\w.+/-])(\d{1,4}) ?(bash(?:ing)?|lethal|agg?(?:ravated)?|[bla])\b", re.IGNORECASE)


def weapon_figures(note: str) -> tuple[int, int, DamageKind] | None:
    """Bonus, damage and kind from a note such as "+2, 1 Lethal, Short". Without damage it is no weapon."""
    note = note.replace("−", "-")
    damage = DAMAGE.search(note)
    if not damage:
        return None
    bonus = BONUS.search(note) or re.match(r"()(\d{1,4}) ?(?:,|traits|bonus)", note, re.IGNORECASE)
    return int(bonus[1] + bonus[2]) if bonus else 0, int(damage[1]), _KINDS[damage[2][0].lower()]
