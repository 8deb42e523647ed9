"""Setting a sheet by hand: what changed, what lasts past a refresh, and what undo must now skip."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from layon.rules.character import Character
from layon.rules.draft import Draft
from layon.rules.ledger import NAMED_FIELDS, set_by_hand, value_key
from layon.rules.reading import MOST
from layon.rules.sheet import CATEGORIES, Sheet, Traits

# What play uses up. An edit to these is for now, unless it is said to last.
_SPENT_IN_PLAY = ("traits", "willpower", "health", "stability", *NAMED_FIELDS)


def set_sheet(draft: Draft, character: Character, sheet: Sheet, full: Sheet) -> Character:
    sheet = replace(sheet, track=sheet.track or draft.table.rules.track)
    touched = [value_key(field, name) for field, name, _, _ in _changes(character.sheet, sheet)]
    character = set_by_hand(replace(character, sheet=sheet, full=full), touched)
    draft.put(character)
    return character


def lasting_sheet(full: Sheet, before: Sheet, after: Sheet, lasting: bool) -> Sheet:
    """The sheet that a refresh goes back to, once `before` has been edited into `after`."""
    for field in Sheet.__struct_fields__:
        whole, old, new = getattr(full, field), getattr(before, field), getattr(after, field)
        if old == new or field == "wounds" or (field in _SPENT_IN_PLAY and not lasting):
            continue
        if field == "traits":
            new = Traits(*[_traits_edited(whole.of(one), old.of(one), new.of(one)) for one in CATEGORIES])
        elif field in NAMED_FIELDS:
            new = {
                name: whole.get(name, level) if old.get(name) == level else level
                for name, level in new.items()
            }
        full = replace(full, **{field: new})
    return full


def differences(before: Sheet, after: Sheet) -> list[str]:
    return [_difference(*change) for change in _changes(before, after)]


def _traits_edited(whole: tuple[str, ...], old: tuple[str, ...], new: tuple[str, ...]) -> tuple[str, ...]:
    """Traits that were only lost in play are still on the full sheet."""
    return whole if old == new else (*new, *(Counter(whole) - Counter(old)).elements())[:MOST]


def _changes(before: Sheet, after: Sheet) -> Iterator[tuple[str, str, Any, Any]]:
    for field in Sheet.__struct_fields__:
        old, new = getattr(before, field), getattr(after, field)
        if old == new:
            continue
        if isinstance(old, Traits):
            for category in CATEGORIES:
                if old.of(category) != new.of(category):
                    label = category if field == "traits" else f"negative {category}"
                    yield label, "", old.of(category), new.of(category)
        elif field in NAMED_FIELDS:
            yield from ((field, n, old.get(n), new.get(n)) for n in old | new if old.get(n) != new.get(n))
        else:
            yield field, "", old, new


def _difference(field: str, name: str, old: Any, new: Any) -> str:
    label = name or field.replace("_", " ").capitalize()
    if field.endswith(CATEGORIES):
        gained, lost = Counter(new) - Counter(old), Counter(old) - Counter(new)
        named = [
            f"{sign}{trait}"
            for sign, traits in (("+", gained), ("−", lost))
            for trait in traits
            if not field.endswith(trait.lower())
        ]
        return f"{label} {len(old)} → {len(new)}" + (f" ({', '.join(named[:10])})" if named else "")
    if field == "track":
        return "Health track changed"
    return f"{label} {_shown(old)} → {_shown(new)}"


def _shown(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return ", ".join(map(_shown, value)) or "none"
    if isinstance(value, Struct):
        return f"{value.name} {value.bonus:+}"  # type: ignore[attr-defined]  # a weapon or a modifier
    return "none" if value is None else str(value)
