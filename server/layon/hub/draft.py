"""Deciding one batch of a table's commands, ahead of the store."""

import logging
from collections import deque
from time import time
from typing import TYPE_CHECKING

import msgspec

from layon import table
from layon.hub.cue import Cue
from layon.hub.history import placed
from layon.hub.limits import BATCH_COMMANDS
from layon.hub.refusals import BadToken
from layon.hub.requests import Command, Join, Request, Result
from layon.rules.refusal import Invalid, Refusal
from layon.store import Batch, next_head
from layon.table import Change, News, Part

if TYPE_CHECKING:
    from layon.hub.room import Room

log = logging.getLogger("layon")

_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder[Result](Result).decode


def now_ms() -> int:
    return int(time() * 1000)


class Draft:
    """Decisions made on `room.ahead`, the copy of the parts that runs ahead of what is stored.

    Nothing of a draft reaches anyone until it is stored, so it can be discarded and decided again,
    with new dice.
    """

    def __init__(self, room: "Room", *, careful: bool = False) -> None:
        self._room = room
        self._careful = careful
        self._now = now_ms()
        self._seq = room.seq
        self._done: dict[tuple[str, str], Result] = {}
        self.requests: list[Request] = []
        self.parts: dict[str, Part | None] = {}
        self.news: list[News] = []
        self.reshaped = False
        self.cue: Cue | None = None
        self.batch = Batch(room.code, room.head, room.head)

    def fill(self, queue: deque[Request]) -> None:
        # A batch ends where tokens may have changed, so that what follows is checked against them.
        while queue and len(self.requests) < BATCH_COMMANDS and not self.reshaped:
            request = queue.popleft()
            self.requests.append(request)
            request.result = request.refusal = None
            try:
                if isinstance(request, Command):
                    self._identify(request)
                if isinstance(request, (Command, Join)):
                    request.result = self._once(request)
            except Refusal as refusal:
                request.refusal = refusal.with_traceback(None)
            except Exception:
                log.exception("A command failed at table %s", self._room.code)
                self._room.hub.metrics.faults.inc()
                request.refusal = Invalid("The server could not carry that out. Nothing was changed.")

    def seal(self) -> None:
        """Encode each part once, however many of the commands replaced it."""
        if self._seq != self._room.seq:
            self.batch.head = next_head(self._seq, self._now)
            self.batch.parts = encoded(self.parts)

    def discard(self) -> None:
        room = self._room
        for key in self.parts:
            if key in room.parts:
                room.ahead[key] = room.parts[key]
            else:
                room.ahead.pop(key, None)
        room.queue.extendleft(reversed(self.requests))

    def _identify(self, command: Command) -> None:
        room = self._room
        if command.shape is not room.shape or command.seat is None:
            command.seat, command.shape = table.seat_of(room.ahead, command.token), room.shape
        if command.seat is None:
            raise BadToken
        command.key = command.seat, command.id

    def _once(self, request: Command | Join) -> Result:
        key = request.key
        if request.receipt is not None:
            return _decode(request.receipt)
        if key in self._done:
            return self._done[key]
        if key:
            # Asked even if it is now refused: an answer that is sent twice finds its prompt closed.
            self.batch.asked.append(key)
        change = self._decide(request)
        receipt = _encode(change.result)
        self._take(change)
        if key and not change.query:
            self._done[key] = change.result
            self.batch.receipts.append((*key, self._seq, receipt))
        return change.result

    def _decide(self, request: Command | Join) -> Change:
        parts, seq, dice = self._room.ahead, self._seq + 1, self._room.hub.dice
        if isinstance(request, Join):
            return table.join(parts, request.body, seq, self._now, dice)
        assert request.seat
        return table.decide(parts, request.seat, request.frame, seq, self._now, dice)

    def _take(self, change: Change) -> None:
        if change.query:
            return
        # All that can fail comes first, so that a failure leaves the draft as it was.
        ahead = self._room.ahead
        news = placed(self._seq + 1, change.news) if change.news else ()
        if self._careful:
            encoded(change.parts)
        self.reshaped = reshaping(ahead, change.parts)
        self._seq += 1
        apply(ahead, change.parts)
        self.parts.update(change.parts)
        self.news += change.news
        self.batch.news += news


def encoded(parts: dict[str, Part | None]) -> dict[str, bytes | None]:
    return {key: None if part is None else table.encode_part(part) for key, part in parts.items()}


def reshaping(parts: dict[str, Part], changed: dict[str, Part | None]) -> bool:
    return any(map(table.reshapes, changed, map(parts.get, changed), changed.values()))


def apply(parts: dict[str, Part], changed: dict[str, Part | None]) -> None:
    for key, part in changed.items():
        if part is None:
            parts.pop(key, None)
        else:
            parts[key] = part
