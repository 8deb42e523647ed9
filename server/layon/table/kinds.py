"""The kinds of scene that a table can play. A new kind is registered here."""

from typing import Any

from layon.rules import brawl, siege
from layon.rules.kind import Kind
from layon.rules.scene import Scene

KINDS: tuple[Kind[Any], ...] = (brawl.KIND, siege.KIND)

_BY_TYPE = {kind.scene: kind for kind in KINDS}


def kind_of(scene: Scene) -> Kind[Any]:
    return _BY_TYPE[type(scene)]
