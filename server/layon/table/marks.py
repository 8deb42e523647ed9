"""What players do to their own sheets outside a challenge. Each is logged, and a Narrator can reverse it."""

from collections import Counter
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from layon.rules.audience import narrators_and
from layon.rules.character import Character, Entry, Mark
from layon.rules.commands import Commands
from layon.rules.draft import Draft
from layon.rules.ledger import describe, give_back, set_by_hand, shift
from layon.rules.reading import MOST, Id, Name, Text
from layon.rules.refusal import Invalid, Stale
from layon.rules.scene import Scene
from layon.rules.sheet import Category

COMMANDS = Commands()

MARKS_KEPT = 10


class MarkSheet(Struct):
    what: Literal["counter", "ability", "willpower", "wounds", "trait"]
    by: Annotated[int, Meta(ge=-100, le=100)]
    name: Name | None = None
    category: Category | None = None
    note: Text = ""
    character: Id | None = None


class SpendWillpower(Struct):
    on: Literal["traits", "wounds"]
    category: Category | None = None
    character: Id | None = None


class Wield(Struct):
    weapon: Name | None = None
    character: Id | None = None


class Reverse(Struct):
    character: Id
    mark: Id


@COMMANDS.add("sheet.mark", "either")
def mark(draft: Draft, args: MarkSheet) -> None:
    character = draft.own_character(args.character)
    if args.by == 0:
        raise Invalid("Say by how much.")
    gain = args.by < 0 if args.what == "wounds" else args.by > 0
    if gain and args.what != "counter":
        _refuse_after_the_reveal(draft, character)
    entries = _shift(draft, character, args)
    moved = sum(entry.amount for entry in entries)
    if moved != args.by:
        raise Invalid(f"The sheet has too {'little' if args.by < 0 else 'much'} of that.")
    text = describe(replace(entries[0], amount=moved)) + (f": {args.note}" if args.note else "")
    _note(draft, character.id, Mark(draft.new_id("m"), text, tuple(entries)))


@COMMANDS.add("willpower.spend", "either")
def spend_willpower(draft: Draft, args: SpendWillpower) -> None:
    """B15: between turns, to restore a category or to set wound penalties aside."""
    character = draft.own_character(args.character)
    if character.scene and draft.scene(character.scene, Scene).busy:
        raise Invalid("Willpower is spent that way only between turns.")
    if not character.sheet.willpower:
        raise Invalid("There is no Willpower left.")
    mark = _steel(draft, character) if args.on == "wounds" else _restore(draft, character, args.category)
    paid = shift(draft, character.id, "willpower", -1)
    _note(draft, character.id, replace(mark, entries=(*mark.entries, paid)))


@COMMANDS.add("weapon.wield", "either")
def wield(draft: Draft, args: Wield) -> None:
    character = draft.own_character(args.character)
    _refuse_after_the_reveal(draft, character)
    weapon = next((one for one in character.sheet.weapons if one.name == args.weapon), None)
    if args.weapon is not None and weapon is None:
        raise Invalid("That weapon is not on the sheet.")
    sheet, full = replace(character.sheet, weapon=weapon), replace(character.full, weapon=weapon)
    draft.put(replace(character, sheet=sheet, full=full))
    _tell(draft, character, f"{character.sheet.name} now fights with {args.weapon or 'bare hands'}.")


@COMMANDS.add("mark.reverse")
def reverse(draft: Draft, args: Reverse) -> None:
    mark = next((one for one in draft.character(args.character).marks if one.id == args.mark), None)
    if mark is None:
        raise Stale("That change can no longer be reversed. Edit the sheet instead.")
    said = give_back(draft, mark.entries)
    character = draft.character(args.character)
    if mark.restored and character.editions.get(mark.restored) == mark.entries[0].edition:
        # The Traits are lost again, so undoing the turn that lost them gives them back again.
        character = replace(
            character, editions=character.editions | {mark.restored: mark.entries[0].edition - 1}
        )
    draft.put(
        replace(
            character,
            marks=tuple(one for one in character.marks if one.id != mark.id),
            restored=tuple(one for one in character.restored if one != mark.restored),
            steeled=character.steeled and not mark.steeled,
        )
    )
    _tell(draft, character, f"{draft.actor.name} reverses “{mark.text}”. {' '.join(said)}")


def _refuse_after_the_reveal(draft: Draft, character: Character) -> None:
    """A player who has seen the signs must not be able to tip a tie."""
    scene = draft.scene(character.scene, Scene) if character.scene else None
    if not draft.actor.narrator and scene and scene.phase == "fighting":
        raise Invalid("The picks are revealed. Do that after this turn, or ask a Narrator.")


def _shift(draft: Draft, character: Character, args: MarkSheet) -> list[Entry]:
    if args.what == "trait":
        if args.category is None:
            raise Invalid("Say which category of Trait.")
        held = character.sheet.traits.of(args.category)
        name = args.name or (held[0] if held and args.by < 0 else args.category.capitalize())
        step = 1 if args.by > 0 else -1
        return [shift(draft, character.id, args.category, step, name) for _ in range(abs(args.by))]
    if args.what in ("willpower", "wounds"):
        return [shift(draft, character.id, args.what, args.by)]
    field = "counters" if args.what == "counter" else "abilities"
    if args.name not in getattr(character.sheet, field):
        raise Invalid(f"The sheet has no such {args.what}. A Narrator can add it.")
    return [shift(draft, character.id, field, args.by, args.name or "")]


def _steel(draft: Draft, character: Character) -> Mark:
    if character.steeled or character.level not in ("bruised", "wounded"):
        raise Invalid("There are no wound penalties to set aside.")
    draft.put(replace(character, steeled=True))
    return Mark(draft.new_id("m"), "Willpower sets wounds aside for the next turn", (), steeled=True)


def _restore(draft: Draft, character: Character, category: Category | None) -> Mark:
    if category is None:
        raise Invalid("Say which category of Traits to restore.")
    if category in character.restored:
        raise Invalid(f"Willpower has restored {category.capitalize()} Traits once tonight already.")
    lost = Counter(character.full.traits.of(category)) - Counter(character.sheet.traits.of(category))
    if not lost:
        raise Invalid(f"No {category.capitalize()} Traits are lost.")
    # This is a refresh: undoing the turn that lost these Traits must not give them back twice.
    draft.put(set_by_hand(replace(character, restored=(*character.restored, category)), [category]))
    entries = tuple(shift(draft, character.id, category, 1, trait) for trait in list(lost.elements())[:MOST])
    return Mark(draft.new_id("m"), f"Willpower restores {category.capitalize()} Traits", entries, category)


def _note(draft: Draft, id: str, mark: Mark) -> None:
    character = draft.character(id)
    draft.put(replace(character, marks=(*character.marks, mark)[-MARKS_KEPT:]))
    by = f" (by {draft.actor.name})" if draft.actor.narrator else ""
    _tell(draft, character, f"{character.sheet.name}{by}: {mark.text}.")


def _tell(draft: Draft, character: Character, text: str) -> None:
    draft.tell("marked", text, to=narrators_and(character.id), character=character.id)
