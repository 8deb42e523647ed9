"""Adding, editing and removing characters."""

import re
from collections.abc import Sequence
from itertools import count, islice
from typing import Annotated, Any

from msgspec import UNSET, Meta, Struct, UnsetType, structs
from msgspec.structs import replace

from layon.rules.audience import NARRATORS, narrators_and
from layon.rules.calls import Call
from layon.rules.casting import bring_in, take_out
from layon.rules.character import Character
from layon.rules.commands import Commands
from layon.rules.draft import Draft
from layon.rules.reading import Id, Name, Text
from layon.rules.refusal import Forbidden, Invalid
from layon.rules.scene import Scene
from layon.rules.sheet import Sheet, read_sheet, write_sheet
from layon.table.editing import differences, lasting_sheet, set_sheet
from layon.table.seat import Seat
from layon.table.seating import OneCharacter, drop_seats
from layon.table.tokens import claim

COMMANDS = Commands()

MOST_CHARACTERS = 1000


class Add(Struct):
    sheet: Any


class Clone(Struct):
    character: Id
    count: Annotated[int, Meta(ge=1, le=50)]


class Edit(Struct):
    character: Id
    sheet: dict[str, Any]
    note: Text = ""
    lasting: bool = False


class Settings(Struct):
    character: Id | None = None
    retest_offers: bool | UnsetType = UNSET
    alias: Name | UnsetType | None = UNSET
    hidden: bool | UnsetType = UNSET
    automatic: bool | UnsetType = UNSET


def add_characters(draft: Draft, sheets: Sequence[Sheet]) -> list[Character]:
    if sum(1 for _ in draft.every(Character)) + len(sheets) > MOST_CHARACTERS:
        raise Invalid(f"A table holds {MOST_CHARACTERS:,} characters at most.")
    added = []
    for sheet in sheets:
        id = draft.new_id("c")
        seat = Seat(draft.new_id("s"), "player", sheet.name, id)
        current = replace(sheet, track=sheet.track or draft.table.rules.track)
        added.append(Character(id, current, replace(sheet, wounds=0), seat.id))
        draft.put(seat)
        draft.put(added[-1])
    return added


@COMMANDS.add("character.add")
def add(draft: Draft, args: Add) -> dict[str, Any]:
    [character] = add_characters(draft, [read_sheet(args.sheet)])
    draft.tell("added", f"{draft.actor.name} adds {character.name}.", to=NARRATORS, character=character.id)
    return {"character": character.id, "token": claim(draft.get(f"seat/{character.seat}"))}


@COMMANDS.add("character.clone")
def clone(draft: Draft, args: Clone) -> dict[str, Any]:
    """Fresh, numbered copies, which join the original's scene if it is between turns."""
    model = draft.character(args.character)
    stem = re.sub(r" \d+$", "", model.sheet.name)[:190]
    taken = {one.sheet.name for one in draft.every(Character)}
    names = islice((name for number in count(2) if (name := f"{stem} {number}") not in taken), args.count)
    copies = add_characters(draft, [replace(model.full, name=name, npc=True) for name in names])
    for copy in copies:
        draft.put(replace(copy, automatic=model.automatic, hidden=model.hidden, alias=model.alias))
    ids = [copy.id for copy in copies]
    if model.scene and not (scene := draft.scene(model.scene, Scene)).busy:
        bring_in(draft, scene, ids)
    draft.tell("added", f"{draft.actor.name} makes {args.count} more of {stem}.", to=NARRATORS)
    return {"characters": ids}


@COMMANDS.add("character.edit")
def edit(draft: Draft, args: Edit) -> None:
    character = draft.character(args.character)
    before = character.sheet
    if unknown := args.sheet.keys() - set(Sheet.__struct_fields__):
        raise Invalid(f"A sheet has no {min(unknown)[:40]!a}.")
    plain = write_sheet(before)
    # A category that is not named keeps its Traits.
    merged = {
        field: plain[field] | value if field in ("traits", "negative") and isinstance(value, dict) else value
        for field, value in args.sheet.items()
    }
    after = read_sheet(plain | merged)
    full = lasting_sheet(character.full, before, after, args.lasting)
    said = differences(before, set_sheet(draft, character, after, full).sheet)
    text = f"{draft.actor.name} edits {before.name}: {'; '.join(said) or 'no change'}."
    note = f" Note: {args.note}" if args.note else ""
    draft.tell("edited", text + note, to=narrators_and(character.id), character=character.id)


@COMMANDS.add("character.set", "either")
def change_settings(draft: Draft, args: Settings) -> None:
    character = draft.own_character(args.character)
    asked = structs.asdict(args).items()
    changes = {name: value for name, value in asked if value is not UNSET and name != "character"}
    if not draft.actor.narrator and changes.keys() - {"retest_offers"}:
        raise Forbidden("Only a Narrator can set that.")
    hiding = args.hidden is True and (not character.hidden or bool(character.seen_by))
    if hiding and character.scene and draft.scene(character.scene, Scene).busy:
        raise Invalid(f"{character.name} can hide only between turns.")
    draft.put(replace(character, **changes, seen_by=() if hiding else character.seen_by))
    if draft.actor.narrator and changes:
        said = ", ".join(f"{name.replace('_', ' ')} {_setting(value)}" for name, value in changes.items())
        draft.tell("edited", f"{draft.actor.name} sets {character.sheet.name}: {said}.", to=NARRATORS)


@COMMANDS.add("character.remove")
def remove(draft: Draft, args: OneCharacter) -> None:
    character = draft.character(args.character)
    take_out(draft, character.id)
    drop_seats(draft, character)
    draft.drop(character.key)
    for call in draft.every(Call):
        if call.character == character.id:
            draft.drop(call.key)
    draft.tell("removed", f"{draft.actor.name} removes {character.sheet.name}.", to=NARRATORS)


def _setting(value: str | bool | None) -> str:
    return f"“{value}”" if isinstance(value, str) else "on" if value else "off"
