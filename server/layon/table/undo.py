"""Taking back a scene's latest turn or round."""

from typing import Any

from msgspec.structs import replace

from layon.rules.audience import NARRATORS
from layon.rules.commands import Commands, InScene
from layon.rules.draft import Draft
from layon.rules.ledger import latest_ledger, reverse
from layon.rules.prompts import note_step, refuse_if_late
from layon.rules.refusal import Invalid
from layon.rules.scene import Scene
from layon.table.advancing import advance
from layon.table.kinds import kind_of

COMMANDS = Commands()


@COMMANDS.add("undo.preview", query=True)
@COMMANDS.add("undo")
def undo(draft: Draft, args: InScene) -> dict[str, Any]:
    """The preview is the undo itself on a draft that is thrown away, so the two cannot disagree."""
    scene = draft.scene(args.scene, Scene)
    refuse_if_late(draft, scene.id, args.seen)
    if not scene.ledgers:
        raise Invalid("There is nothing left to undo in this scene.")
    ledger = latest_ledger(draft, scene)
    draft.drop(ledger.key)
    done = reverse(draft, ledger.entries)
    said, ledger = [words for _, words in done], replace(ledger, entries=tuple(entry for entry, _ in done))
    said += kind_of(scene).rewind(draft, replace(scene, ledgers=scene.ledgers[:-1]), ledger)
    note_step(draft, scene.id)
    scene = draft.scene(scene.id, Scene)
    advance(draft, scene)  # in a timeout too: the turn's questions must go with it
    draft.tell("undone", f"{draft.actor.name} takes back {ledger.title}.", scene)
    if said:
        draft.tell("given_back", " ".join(said), scene, NARRATORS)
    return {"title": ledger.title, "gives_back": said}
