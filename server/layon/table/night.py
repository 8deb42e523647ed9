"""From night to night: house rules, refreshing sheets, and the end of the night."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from layon.rules.audience import NARRATORS
from layon.rules.character import Character
from layon.rules.commands import Commands
from layon.rules.draft import Draft
from layon.rules.ledger import forget_ledgers
from layon.rules.reading import Ids, Name
from layon.rules.refusal import Invalid
from layon.rules.scene import Scene
from layon.rules.sheet import Track
from layon.rules.wording import counted
from layon.table.editing import set_sheet

COMMANDS = Commands()


class EditTable(Struct):
    name: Name | None = None
    rules: dict[str, Any] = {}


class Refresh(Struct):
    """Traits, Abilities and free retests always come back. The rest is the Narrator's choice."""

    wounds: bool = False
    willpower: bool = False
    pools: bool = False


class RefreshSome(Refresh):
    characters: Ids | None = None


@COMMANDS.add("table.edit")
def edit_table(draft: Draft, args: EditTable) -> None:
    table = draft.table
    rules = table.rules.amended(args.rules)
    off_track = tuple(one.id for one in draft.every(Character) if _off_track(one, rules.track))
    draft.put(replace(table, name=(args.name or table.name).strip(), rules=rules, off_track=off_track))
    if changed := [name for name in args.rules if getattr(rules, name) != getattr(table.rules, name)]:
        names = ", ".join(changed).replace("_", " ")
        draft.tell("house_rules", f"House rules change from the next turn: {names}.")


def follow_house_track(draft: Draft) -> None:
    """Sheets with no track of their own take up the table's as soon as they are between turns."""
    table, waiting = draft.table, []
    for id in table.off_track:
        one: Character | None = draft.get(f"character/{id}")
        if one is None or not _off_track(one, table.rules.track):
            continue
        if one.scene and draft.scene(one.scene, Scene).busy:
            waiting.append(id)
        else:
            draft.put(replace(one, sheet=replace(one.sheet, track=table.rules.track)))
    if len(waiting) < len(table.off_track):
        draft.put(replace(table, off_track=tuple(waiting)))


def _off_track(character: Character, track: Track) -> bool:
    return character.full.track is None and character.sheet.track != track


@COMMANDS.add("character.refresh")
def refresh(draft: Draft, args: RefreshSome) -> None:
    ids = args.characters
    characters = list(draft.every(Character) if ids is None else map(draft.character, dict.fromkeys(ids)))
    _refresh(draft, characters, args)
    who = characters[0].sheet.name if len(characters) == 1 else counted(len(characters), "sheet")
    draft.tell("refreshed", f"{draft.actor.name} refreshes {who}.", to=NARRATORS)


@COMMANDS.add("night.end")
def end_night(draft: Draft, args: Refresh) -> None:
    """Scenes stay, so a siege can be picked up next week. Undo does not reach back past this."""
    table = draft.table
    for scene in [draft.scene(id, Scene) for id in table.scenes]:
        if scene.busy:
            raise Invalid(f"“{scene.name}” is in the middle of a turn or round. Finish or undo that first.")
        draft.put(forget_ledgers(draft, scene))
    rested = [
        replace(one, restored=(), marks=(), steeled=False, on_break=False) for one in draft.every(Character)
    ]
    _refresh(draft, rested, args)
    draft.put(replace(table, night=table.night + 1))
    draft.tell("night_ended", f"Night {table.night} is over.", night=table.night)


def _refresh(draft: Draft, characters: Iterable[Character], what: Refresh) -> None:
    for character in characters:
        full = character.full
        sheet = replace(
            character.sheet, traits=full.traits, abilities=full.abilities, free_retests=full.free_retests
        )
        if what.wounds:
            sheet = replace(sheet, wounds=0, health=full.health, stability=full.stability)
        if what.willpower:
            rating = full.willpower if full.permanent_willpower is None else full.permanent_willpower
            sheet = replace(sheet, willpower=rating)
        if what.pools:
            sheet = replace(sheet, investigative=full.investigative, counters=full.counters)
        set_sheet(draft, character, sheet, full)
