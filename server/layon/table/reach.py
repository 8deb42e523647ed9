"""Which sections a change reaches. Most sections show one part; all that read another are named here."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from layon.rules.character import Character
from layon.rules.draft import Parts
from layon.rules.editions import book_of
from layon.rules.lead.state import Thriller
from layon.rules.powers.book import OwnBook
from layon.rules.powers.fighter import Fighter
from layon.rules.scene import Scene, Table
from layon.table.seat import Seat, Secret

_READ_BY_OTHERS = ("scene/", "ledger/", "portraits/")
_FAR_REACHING = ("character/", "scene/", "seat/", Table.key, Secret.key, OwnBook.key)


def touched(before: Parts, changed: Mapping[str, Any]) -> Collection[str]:
    """The sections to build again after a change."""
    others = [
        other
        for key in changed
        if key.startswith(_READ_BY_OTHERS)
        for other in _readers(before, key, changed[key])
    ]
    return dict.fromkeys([*changed, *others]) if others else changed


def reshapes(before: Parts, changed: Mapping[str, Any]) -> bool:
    """Whether a change reaches tokens or audiences, or may reach any section."""
    keys = [key for key in changed if key.startswith(_FAR_REACHING)]
    return any(map(_reshapes, map(before.get, keys), map(changed.get, keys)))


def _readers(before: Parts, key: str, new: Any) -> Iterator[str]:
    family, id, *_ = key.split("/")
    if family == "portraits":
        yield f"character/{id}"
        return
    scene: Scene | None = before.get(f"scene/{id}")
    cast = scene.characters if scene else ()
    if family == "scene" and new and new.characters != cast:
        yield f"awaited/{id}"  # phones follow it by who is in the scene
        cast += new.characters
    if family == "scene" and _abilities_open(scene) != _abilities_open(new):
        yield from (f"character/{id}" for id in cast)
    # Whether a power that takes wounds back is usable goes by its holder's latest turn (V6).
    for one in [before.get(f"character/{id}") for id in cast]:
        if one and one.wounds and Fighter(one, book_of(before)).holds("shield"):
            yield one.key


def _abilities_open(scene: Scene | None) -> object:
    """All of a scene that its agents' sections go by."""
    return (scene.abilities, scene.used, scene.offers, scene.pending) if isinstance(scene, Thriller) else None


def _reshapes(old: Any, new: Any) -> bool:
    if type(old) is Character:
        return new is not None and (old.hidden, old.seen_by) != (new.hidden, new.seen_by)
    if isinstance(old, Scene):
        return new is not None and (old.private, old.prepared) != (new.private, new.prepared)
    if isinstance(old, Table):
        return new is not None and old.rules.edition != new.rules.edition
    if isinstance(old, Seat):
        return new is None or (old.character, old.generation) != (new.character, new.generation)
    return isinstance(old, Secret | OwnBook) or isinstance(new, OwnBook)
