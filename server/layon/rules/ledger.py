"""What a turn or round really took and dealt, so that undo can give back exactly that."""

from collections.abc import Iterable
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from layon.rules.character import Character, Entry
from layon.rules.draft import Draft
from layon.rules.prompts import note_step
from layon.rules.reading import MOST
from layon.rules.scene import Scene
from layon.rules.sheet import CATEGORIES, Category, Sheet

S = TypeVar("S", bound=Scene)

UNDO_DEPTH = 100  # per scene, so that a table does not grow with its history
NAMED_FIELDS = ("abilities", "free_retests", "counters", "investigative")
_MAY_GO_NEGATIVE = ("health", "stability")


class Ledger(Struct, frozen=True, omit_defaults=True):
    scene: str
    number: int
    title: str
    entries: tuple[Entry, ...] = ()
    memo: dict[str, Any] = {}  # plain data: whatever else the kind of scene needs to go back

    @property
    def key(self) -> str:
        return f"ledger/{self.scene}/{self.number}"


def open_ledger(draft: Draft, scene: S, title: str, memo: dict[str, Any]) -> S:
    """Begin a turn or round. The caller puts the scene that this returns."""
    number = scene.ledgers[-1] + 1 if scene.ledgers else 1
    for old in scene.ledgers[: 1 - UNDO_DEPTH]:
        draft.drop(f"ledger/{scene.id}/{old}")
    draft.put(Ledger(scene.id, number, title, memo=memo))
    note_step(draft, scene.id)
    return replace(scene, ledgers=(*scene.ledgers[1 - UNDO_DEPTH :], number))


def latest_ledger(draft: Draft, scene: Scene) -> Ledger:
    ledger: Ledger = draft.get(f"ledger/{scene.id}/{scene.ledgers[-1]}")
    return ledger


def remember(draft: Draft, scene: Scene, **memo: Any) -> None:
    ledger = latest_ledger(draft, scene)
    draft.put(replace(ledger, memo=ledger.memo | memo))


def forget_ledgers(draft: Draft, scene: S) -> S:
    for number in scene.ledgers:
        draft.drop(f"ledger/{scene.id}/{number}")
    return replace(scene, ledgers=())


def charge(
    draft: Draft, scene: Scene, character: str, field: str, amount: int, name: str = "", cause: str = ""
) -> int:
    """Move a value as part of the scene's latest turn or round. Returns how far it really moved."""
    entry = shift(draft, character, field, amount, name, cause)
    if entry.amount:
        ledger = latest_ledger(draft, scene)
        draft.put(replace(ledger, entries=(*ledger.entries, entry)))
    return entry.amount


def shift(draft: Draft, character: str, field: str, amount: int, name: str = "", cause: str = "") -> Entry:
    """Move one value on a sheet, within its limits. Traits move one at a time."""
    owner = draft.character(character)
    sheet, moved, place = _shifted(owner.sheet, field, amount, name, MOST)
    if moved:
        draft.put(replace(owner, sheet=sheet))
    return Entry(character, field, moved, name, place, owner.editions.get(value_key(field, name), 0), cause)


def give_back(draft: Draft, entries: Iterable[Entry]) -> list[str]:
    """Reverse `entries` on today's values, except those set by hand since. Says what it did."""
    return [said for _, said in reverse(draft, entries)]


def reverse(draft: Draft, entries: Iterable[Entry]) -> list[tuple[Entry, str]]:
    """As `give_back`, but with each entry as far as it was really reversed."""
    done = []
    for entry in reversed(tuple(entries)):
        owner: Character | None = draft.get(f"character/{entry.character}")
        if owner is None:
            continue
        key, moved = value_key(entry.field, entry.name), 0
        if owner.editions.get(key, 0) == entry.edition:
            sheet, moved, _ = _shifted(owner.sheet, entry.field, _owed(owner, entry), entry.name, entry.place)
            # Whatever made up the rest, such as healing, must not be reversed on top of this.
            draft.put(set_by_hand(replace(owner, sheet=sheet), [key] * (moved != -entry.amount)))
        real = replace(entry, amount=-moved)
        said = describe(real, -1) if moved else f"{describe(entry, -1)} is skipped, as that has changed since"
        done.append((real, f"{owner.name}: {said}."))
    return done[::-1]


def _owed(owner: Character, entry: Entry) -> int:
    """Health or Stability that was regained in the meantime is not given back a second time."""
    if entry.field not in _MAY_GO_NEGATIVE or entry.amount > 0:
        return -entry.amount
    ceiling: int = max(entry.place, getattr(owner.full, entry.field))
    now: int = getattr(owner.sheet, entry.field)
    return max(0, min(-entry.amount, ceiling - now))


def set_by_hand(character: Character, values: Iterable[str]) -> Character:
    """Put these values, named by `value_key`, beyond the reach of earlier entries."""
    return replace(
        character, editions=character.editions | {key: character.editions.get(key, 0) + 1 for key in values}
    )


def value_key(field: str, name: str = "") -> str:
    return f"{field}.{name}" if field in NAMED_FIELDS else field


def describe(entry: Entry, direction: int = 1) -> str:
    amount = entry.amount * direction
    if entry.field in CATEGORIES:
        what = f"{entry.field.capitalize()} Trait"
        what += "" if entry.name.lower() == entry.field else f" ({entry.name})"
    elif entry.field == "wounds":
        what = "wound" if abs(amount) == 1 else "wounds"
    else:
        what = entry.name or entry.field.capitalize()
    return f"{'+' if amount > 0 else '−'}{abs(amount)} {what}"


def _shifted(sheet: Sheet, field: str, amount: int, name: str, place: int) -> tuple[Sheet, int, int]:
    if field in CATEGORIES:
        return _shifted_trait(sheet, field, amount, name, place)
    held = getattr(sheet, field)
    before = held.get(name, 0) if field in NAMED_FIELDS else held
    after = max(-MOST if field in _MAY_GO_NEGATIVE else 0, min(MOST, before + amount))
    value = held | {name: after} if field in NAMED_FIELDS else after
    return replace(sheet, **{field: value}), after - before, before


def _shifted_trait(
    sheet: Sheet, category: Category, amount: int, name: str, place: int
) -> tuple[Sheet, int, int]:
    held = sheet.traits.of(category)
    if amount > 0 and len(held) < MOST:
        traits = (*held[:place], name, *held[place:])
    elif amount < 0 and name in held:
        # A Trait that was added is taken back from where it was put, so that the order is as before.
        place = place if held[place : place + 1] == (name,) else held.index(name)
        traits = held[:place] + held[place + 1 :]
    else:
        return sheet, 0, 0
    moved = len(traits) - len(held)
    return replace(sheet, traits=sheet.traits.having(category, traits)), moved, min(place, len(held))
