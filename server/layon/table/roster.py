"""Bringing in a whole roster at once. Characters are matched by name, and keep their seats."""

import unicodedata
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from layon.rules.audience import NARRATORS
from layon.rules.character import Character
from layon.rules.commands import Commands
from layon.rules.draft import Draft, Parts
from layon.rules.refusal import Invalid
from layon.rules.sheet import Sheet, read_sheet
from layon.table.characters import MOST_CHARACTERS, add_characters
from layon.table.editing import differences, set_sheet

COMMANDS = Commands()


class Roster(Struct):
    sheets: Annotated[list[Any], Meta(min_length=1, max_length=MOST_CHARACTERS)]


def roster_sheets(parts: Parts) -> list[Sheet]:
    """Every character's full sheet, with the wounds that they carry now."""
    characters = [part for part in parts.values() if isinstance(part, Character)]
    sheets = [replace(one.full, wounds=one.sheet.wounds) for one in characters]
    return sorted(sheets, key=lambda sheet: _folded(sheet.name))


@COMMANDS.add("roster.compare", query=True)
def compare(draft: Draft, args: Roster) -> dict[str, Any]:
    return {
        "characters": [
            {
                "name": sheet.name,
                "character": known.id if known else None,
                "differences": differences(known.full, replace(sheet, wounds=0)) if known else [],
            }
            for sheet, known in _matched(draft, args)
        ]
    }


@COMMANDS.add("roster.import")
def import_roster(draft: Draft, args: Roster) -> dict[str, Any]:
    matched = _matched(draft, args)
    for sheet, known in matched:
        if known:
            # Most files say nothing of wounds, and an import should not heal anyone.
            current = replace(sheet, wounds=sheet.wounds or known.sheet.wounds)
            set_sheet(draft, known, current, replace(sheet, wounds=0))
    added = len(add_characters(draft, [sheet for sheet, known in matched if not known]))
    updated = len(matched) - added
    draft.tell(
        "imported", f"{draft.actor.name} imports a roster: {added} added, {updated} updated.", to=NARRATORS
    )
    return {"added": added, "updated": updated}


def _matched(draft: Draft, roster: Roster) -> list[tuple[Sheet, Character | None]]:
    """Namesakes pair off one to one, so that no sheet overwrites another."""
    by_name: dict[str, list[Character]] = {}
    for character in sorted(draft.every(Character), key=lambda one: (len(one.id), one.id), reverse=True):
        by_name.setdefault(_folded(character.sheet.name), []).append(character)
    matched = []
    for number, raw in enumerate(roster.sheets, 1):
        try:
            sheet = read_sheet(raw)
        except Invalid as refusal:
            raise Invalid(f"Character {number}. {refusal}") from None
        namesakes = by_name.get(_folded(sheet.name))
        matched.append((sheet, namesakes.pop() if namesakes else None))
    return matched


def _folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())
