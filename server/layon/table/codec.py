"""Parts and news as the store keeps them. A field that is added later must have a default."""

from functools import reduce
from operator import or_
from typing import Any

from msgspec import msgpack

from layon.rules.calls import Call
from layon.rules.character import Character
from layon.rules.draft import News
from layon.rules.ledger import Ledger
from layon.rules.prompts import Awaited, Prompt
from layon.rules.scene import Table
from layon.table.kinds import KINDS
from layon.table.seat import Seat, Secret

Part = Any

SHAPES: dict[str, Any] = {
    "table": Table,
    "secret": Secret,
    "seat": Seat,
    "character": Character,
    "scene": reduce(or_, [kind.scene for kind in KINDS]),
    "awaited": Awaited,
    "prompt": Prompt,
    "ledger": Ledger,
    "call": Call,
}

_DECODERS = {family: msgpack.Decoder(shape) for family, shape in SHAPES.items()}

encode_part = encode_news = msgpack.Encoder().encode
decode_news = msgpack.Decoder(News).decode


def family_of(key: str) -> str:
    return key.partition("/")[0]


def decode_part(key: str, data: bytes) -> Part:
    return _DECODERS[family_of(key)].decode(data)
