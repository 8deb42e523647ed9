"""A character sheet, as it goes in and comes out."""

from typing import Annotated, Any, Literal, get_args

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from layon.rules.reading import MOST, Count, Name, Number, read

Category = Literal["physical", "social", "mental"]
Level = Literal["healthy", "bruised", "wounded", "incapacitated"]
DamageKind = Literal["bashing", "lethal", "aggravated"]
Power = Literal["bomb", "wins_ties"]

CATEGORIES: tuple[Category, ...] = get_args(Category)

Adjectives = Annotated[tuple[Name, ...], Meta(max_length=MOST)]
Levels = Annotated[dict[Name, Count], Meta(max_length=200)]
Track = Annotated[tuple[Level, ...], Meta(min_length=1, max_length=100)]


class Traits(Struct, frozen=True, forbid_unknown_fields=True):
    physical: Adjectives = ()
    social: Adjectives = ()
    mental: Adjectives = ()

    def of(self, category: Category) -> tuple[str, ...]:
        held: tuple[str, ...] = getattr(self, category)
        return held

    def having(self, category: Category, traits: tuple[str, ...]) -> "Traits":
        return replace(self, **{category: traits})


class Weapon(Struct, frozen=True):
    name: Name = "Weapon"
    bonus: Number = 0
    damage: Count = 1
    kind: DamageKind = "bashing"


BARE_HANDS = Weapon("Bare hands")


class Modifier(Struct, frozen=True):
    """What a Narrator gives for a power that the rules do not know (B17). No category means all three."""

    name: Name
    bonus: Number
    category: Category | None = None


class Sheet(Struct, frozen=True):
    name: Name
    traits: Traits = Traits()
    negative: Traits = Traits()
    abilities: Levels = {}
    willpower: Count = 0
    permanent_willpower: Count | None = None
    track: Track | None = None  # None: the table's own
    wounds: Count = 0
    actions: Count = 1
    powers: Annotated[tuple[Power, ...], Meta(max_length=20)] = ()
    weapon: Weapon | None = None  # the one in hand
    weapons: Annotated[tuple[Weapon, ...], Meta(max_length=50)] = ()  # all that are carried
    modifiers: Annotated[tuple[Modifier, ...], Meta(max_length=50)] = ()
    free_retests: Levels = {}
    counters: Levels = {}
    vampire: bool = False
    npc: bool = False
    health: Number = 6
    stability: Number = 6
    investigative: Levels = {}


class _Counts(Struct, forbid_unknown_fields=True):
    physical: Count | Adjectives = ()
    social: Count | Adjectives = ()
    mental: Count | Adjectives = ()


def read_sheet(raw: Any) -> Sheet:
    """Check a sheet from outside. A count of Traits becomes that many times the category's name."""
    if isinstance(raw, dict):
        raw = raw | {
            field: _spelled_out(raw[field], field) for field in ("traits", "negative") if field in raw
        }
    sheet = read(raw, Sheet, "The sheet")
    if sheet.weapon and sheet.weapon not in sheet.weapons:
        others = tuple(weapon for weapon in sheet.weapons if weapon.name != sheet.weapon.name)
        sheet = replace(sheet, weapons=(sheet.weapon, *others)[:50])
    return replace(sheet, name=sheet.name.strip())


def write_sheet(sheet: Sheet) -> dict[str, Any]:
    """The sheet as plain data that `read_sheet` takes back. What it does not have is left out."""
    plain: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(sheet))
    return {field: value for field, value in plain.items() if value is not None}


def _spelled_out(raw: Any, field: str) -> dict[str, tuple[str, ...]]:
    counts = msgspec.structs.asdict(read(raw, _Counts, f"The sheet's {field}"))
    return {
        category: (category.capitalize(),) * held if isinstance(held, int) else held
        for category, held in counts.items()
    }
