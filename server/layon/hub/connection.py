"""One socket's side of the protocol. It has no task of its own: frames come in and go out as calls."""

import asyncio
from typing import TYPE_CHECKING, Any, Protocol

from layon import table
from layon.hub import limits
from layon.hub.closing import Close
from layon.hub.codes import is_code
from layon.hub.draft import now_ms
from layon.hub.frames import ENCODE, check, is_text, parse
from layon.hub.refusals import RateLimited, Unavailable
from layon.hub.requests import Command
from layon.rules.refusal import Invalid, Refusal

if TYPE_CHECKING:
    from layon.hub.benches import Bench
    from layon.hub.hub import Hub
    from layon.hub.room import Room

_OVERHEAD = 256  # roughly what a waiting command costs beyond its bytes


class Wire(Protocol):
    """The way out to one client. No call blocks, and all are harmless once it is closed."""

    def put(self, frame: bytes, text: bool) -> bool:
        """Send a frame. False if the client has stopped reading, and so has just been cut off."""

    def hang_up(self, code: int, reason: str) -> None: ...


class Connection:
    __slots__ = (
        "_early", "_frames", "_hub", "_room", "_timer", "_wire",
        "bench", "closed", "seat", "text", "token", "unanswered",
    )  # fmt: skip

    def __init__(self, hub: "Hub", wire: Wire) -> None:
        self._hub = hub
        self._wire = wire
        self._room: Room | None = None
        self._early: list[tuple[bytes, bool]] = []  # sent on the heels of the hello
        self._frames = limits.Bucket(limits.FRAMES) if hub.limiter.on else None
        self._timer: asyncio.TimerHandle | None = asyncio.get_running_loop().call_later(
            limits.HELLO_SECONDS, self.close, Close.NO_HELLO
        )
        self.bench: Bench | None = None
        self.closed = False
        self.seat = ""
        self.text = False
        self.token = ""
        self.unanswered = 0  # bytes
        hub.connections.add(self)

    def receive(self, data: bytes, text: bool) -> None:
        if self.closed:
            return
        if self._frames and not self._frames.take():
            self.close(Close.TOO_FAST)
        elif self._room is None:
            self._hello(data, text)
        elif self.bench is None and not self._hub.away:
            self._early.append((data, text))
            self.unanswered += len(data) + _OVERHEAD
            if self.unanswered > limits.INBOX_BYTES:
                self.close(Close.TOO_FAST)
        else:
            self._handle(self._room, data, text)

    def catch_up(self) -> None:
        """Deal with what came while the hello was being checked."""
        early, self._early = self._early, []
        for data, text in early:
            self.unanswered -= len(data) + _OVERHEAD
            if self._room and not self.closed:
                self._handle(self._room, data, text)

    def send(self, frame: bytes) -> None:
        if not self._wire.put(frame, self.text):
            self._hub.metrics.slow_sockets.inc()

    def close(self, why: Close) -> None:
        if not self.closed:
            self._wire.hang_up(why.code, why.reason)
            self.lost()

    def lost(self) -> None:
        """The socket is gone. Commands that it has queued still run."""
        if self.closed:
            return
        self.closed = True
        self._stop_timer()
        self._hub.connections.discard(self)
        if self._room:
            self._room.leave(self)

    def _hello(self, data: bytes, text: bool) -> None:
        self._stop_timer()
        self.text = text
        try:
            frame = parse(data, text)
        except Invalid:
            frame = None
        if type(frame) is not dict or frame.get("t") != "hello" or not _is_one(frame.get("v")):
            self.close(Close.BAD_FRAME)
            return
        token: Any = frame.get("token")
        code = table.table_of(token) if is_text(token) else None
        if code is None or not is_code(code):
            self.close(Close.BAD_TOKEN)
        elif self._hub.stopping:
            self.close(Close.RESTARTING)
        else:
            self.token = token
            self._room = self._hub.room(code)
            self._room.arrive(self)

    def _handle(self, room: "Room", data: bytes, text: bool) -> None:
        id = None
        try:
            frame = parse(data, text)
            kind = frame.get("t") if type(frame) is dict else None
            if kind == "do":
                id = command_id(frame)
                self._do(room, id, frame, len(data) + _OVERHEAD)
            elif kind == "ping":
                gallery = room.house.gallery
                gallery.answer(self, {"t": "pong", "seq": gallery.seq if self.bench else 0, "now": now_ms()})
                gallery.flush()
            else:
                raise Invalid("A frame must be a map whose “t” is “do” or “ping”.")
        except Refusal as refusal:
            self._hub.metrics.refusals.labels(refusal.code).inc()
            self.send(ENCODE[self.text]({"t": "no", "id": id, "code": refusal.code, "message": str(refusal)}))

    def _do(self, room: "Room", id: str, frame: dict[str, Any], size: int) -> None:
        hub = self._hub
        check_command(id, frame)
        if hub.away or hub.stopping or self.bench is None:
            raise Unavailable
        if self.unanswered > limits.INBOX_BYTES:
            raise RateLimited
        if hub.limiter.on:
            hub.charge_command(room.code, self.seat, self.bench.hears)
        command = Command(self.token, id, frame)
        command.connection, command.size = self, size
        command.seat, command.shape = self.seat, room.shape
        self.unanswered += size
        room.submit(command)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None


def command_id(frame: dict[str, Any]) -> str:
    id: str = frame.get("id")  # type: ignore[assignment]
    if not is_text(id):
        raise Invalid("A command needs an “id” that is text.")
    return id


def check_command(id: str, frame: dict[str, Any]) -> None:
    if len(id) > limits.ID_LENGTH:
        raise Invalid(f"A command's id must have at most {limits.ID_LENGTH} characters.")
    check(frame)


def _is_one(version: object) -> bool:
    return type(version) is int and version == 1
