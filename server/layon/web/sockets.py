"""`/ws`: the handshake, and joining a socket to the hub."""

import asyncio
from collections import deque
from contextlib import suppress

from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope, Send

from layon.hub import limits
from layon.hub.closing import Close
from layon.hub.connection import Connection
from layon.hub.hub import Hub
from layon.web.access import caller_of, hub_of
from layon.web.guards import from_our_pages

WIRE = "layon.wire"  # the ASGI extension that `layon.web.direct` offers
FAREWELL_SECONDS = 2.0


class SocketEndpoint:
    """Plain ASGI: Starlette's wrappers would stay in memory for as long as each socket does."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        hub = hub_of(HTTPConnection(scope))
        wire = scope.get("extensions", {}).pop(WIRE, None)
        await receive()
        with suppress(OSError):  # the client has gone
            if not from_our_pages(HTTPConnection(scope)):
                await send({"type": "websocket.close"})
                return
            await send({"type": "websocket.accept"})
            if not hub.limiter.allows(limits.SOCKETS, caller_of(HTTPConnection(scope))):
                await send({"type": "websocket.close", "code": Close.TOO_FAST.code})
            elif wire is None:
                await PlainWire(send).serve(hub, receive)
            else:
                connection = Connection(hub, wire)
                wire.listener = connection.receive
                try:
                    await receive()  # frames go straight to the listener, so this can only be the end
                finally:
                    connection.lost()


class PlainWire:
    """The hub's `Wire` on any ASGI server: a bounded outbox, and a task that empties it."""

    def __init__(self, send: Send) -> None:
        self._send = send
        self._outbox: deque[tuple[bytes, bool]] = deque()
        self._unsent = self._biggest = 0
        self._farewell: tuple[int, str] | None = None
        self._stirred = asyncio.Event()
        self._deadline = asyncio.timeout(None)
        self._ended = False

    def put(self, frame: bytes, text: bool) -> bool:
        if self._ended:
            return True
        if self._unsent > limits.OUTBOX_BYTES + self._biggest:
            self._end_in(0)
            return False
        self._outbox.append((frame, text))
        self._unsent += len(frame)
        self._biggest = max(self._biggest, len(frame))
        self._stirred.set()
        return True

    def hang_up(self, code: int, reason: str) -> None:
        if not self._ended:
            self._farewell = code, reason
            self._stirred.set()
            self._end_in(FAREWELL_SECONDS)

    async def serve(self, hub: Hub, receive: Receive) -> None:
        connection = Connection(hub, self)
        writer = asyncio.create_task(self._write())
        try:
            with suppress(TimeoutError):
                async with self._deadline:
                    while (message := await receive())["type"] == "websocket.receive":
                        text = message.get("text")
                        connection.receive(
                            message["bytes"] if text is None else text.encode(), text is not None
                        )
        finally:
            self._ended = True
            writer.cancel()
            connection.lost()

    def _end_in(self, seconds: float) -> None:
        self._ended = True
        self._deadline.reschedule(asyncio.get_running_loop().time() + seconds)

    async def _write(self) -> None:
        with suppress(OSError, RuntimeError):  # how ASGI servers say that the socket has closed
            while self._farewell is None or self._outbox:
                if not self._outbox:
                    self._stirred.clear()
                    await self._stirred.wait()
                    continue
                frame, text = self._outbox.popleft()
                body = {"text": frame.decode()} if text else {"bytes": frame}
                await self._send({"type": "websocket.send", **body})
                self._unsent -= len(frame)
            await self._send(
                {"type": "websocket.close", "code": self._farewell[0], "reason": self._farewell[1]}
            )
