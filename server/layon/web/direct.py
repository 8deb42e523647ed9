"""All that leans on uvicorn's internals. If they change, `fits()` is false and plain ASGI is used."""

import asyncio
import socket
import struct
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.protocol import State

from layon.hub import limits
from layon.web.sockets import FAREWELL_SECONDS, WIRE

_LEANED_ON = {
    HttpToolsProtocol: "handle_websocket_upgrade on_headers_complete on_message_complete "
    "on_response_complete send_400_response connections cycle loop parser transport",
    WebSocketsSansIOProtocol: "run_asgi send_receive_event_to_app handle_cont handle_ping "
    "handle_parser_exception keepalive_timeout stop_keepalive conn frames curr_msg_data_type "
    "close_sent close_timer disconnected transport",
}
_RESET = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)
_short, _medium, _long = (struct.Struct(layout).pack for layout in ("!BB", "!BBH", "!BBQ"))


def fits() -> bool:
    return all(
        {*dir(base), *vars(base)["__init__"].__code__.co_names} >= set(names.split())
        for base, names in _LEANED_ON.items()
    )


class Doorstep(HttpToolsProtocol):
    """An HTTP connection that cannot be held open for nothing.

    Uvicorn waits for ever for a request to begin or its head to end, takes a head of any size, and never
    gives up on a client that does not read its answer. Bodies have their own deadline, in `access`.
    """

    _timer: asyncio.TimerHandle | None = None
    _head_bytes: int | None = 0  # None while a body is arriving

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._wait()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)

    def handle_websocket_upgrade(self) -> None:
        self._stop_waiting()
        super().handle_websocket_upgrade()
        # It points back here, and the pair would outlive each socket until a full collection.
        self.parser = None  # type: ignore[assignment]

    def data_received(self, data: bytes) -> None:
        if self._head_bytes is not None:
            self._head_bytes += len(data)
        super().data_received(data)
        if (self._head_bytes or 0) > limits.HEAD_BYTES and not self.transport.is_closing():
            self.send_400_response("The request's headers are too big.")

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        super().on_message_complete()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        if self in self.connections:
            self._wait()

    def _wait(self) -> None:
        self._stop_waiting()
        unsent = self.transport.get_write_buffer_size()
        self._timer = self.loop.call_later(limits.REQUEST_SECONDS, self._look, unsent)

    def _look(self, unsent_before: int) -> None:
        unsent = self.transport.get_write_buffer_size()
        answering = self.cycle is not None and not self.cycle.response_complete
        if unsent != unsent_before or (answering and not unsent):
            self._wait()
        else:
            self.transport.abort()

    def _stop_waiting(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None


class DirectSocket(WebSocketsSansIOProtocol):
    """The hub's `Wire`, read and written by plain calls. Its outbox is the transport's own buffer."""

    listener: Callable[[bytes, bool], None] | None = None
    _biggest = 0

    def put(self, frame: bytes, text: bool) -> bool:
        transport = self.transport
        if self.close_sent or transport.is_closing():
            return True
        if transport.get_write_buffer_size() > limits.OUTBOX_BYTES + self._biggest:
            self._cut()
            return False
        # A server's frames are unmasked and ours are uncompressed, so a header is all (RFC 6455, 5.2).
        size, kind = len(frame), 0x81 if text else 0x82
        if size < 126:
            transport.write(_short(kind, size) + frame)
        elif size < 65536:
            transport.write(_medium(kind, 126, size) + frame)
        else:
            self._biggest = max(self._biggest, size)
            transport.write(_long(kind, 127, size) + frame)
        return True

    def hang_up(self, code: int, reason: str) -> None:
        if not self.close_sent and not self.transport.is_closing() and self.conn.state is State.OPEN:
            self.conn.send_close(code, reason)
            self._farewell()

    async def run_asgi(self) -> None:
        extensions: dict[str, Any] = self.scope["extensions"]
        extensions[WIRE] = self
        await super().run_asgi()
        self.listener = None
        if not self.disconnected and self.close_timer is None:
            # Closing a transport waits for its buffer to drain, which may be never.
            self.close_timer = self.loop.call_later(FAREWELL_SECONDS, self._cut)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # The parser is a generator that points back at its owner, so only a full collection would free it.
        if parser := getattr(self.conn, "parser", None):
            parser.close()

    def send_receive_event_to_app(self) -> None:
        frames, self.frames = self.frames, []
        if self.listener and not self.close_sent:
            self.listener(b"".join(frames), self.curr_msg_data_type == "text")

    def handle_cont(self, event: Frame) -> None:
        if len(self.frames) > limits.FRAME_BYTES:  # empty fragments would never reach the size limit
            self._cut()
        else:
            super().handle_cont(event)

    def handle_ping(self) -> None:
        if self.transport.get_write_buffer_size() > limits.OUTBOX_BYTES + self._biggest:
            self._cut()
        elif not self.transport.is_closing():
            super().handle_ping()

    def handle_parser_exception(self) -> None:
        if self.close_sent:
            return
        if self.conn.close_sent is None:
            self._cut()
        elif not self.transport.is_closing():
            # Keep reading for a moment: closing on unread data would reset the socket and lose the code.
            self._farewell()
            if self.transport.can_write_eof():
                self.transport.write_eof()

    def keepalive_timeout(self) -> None:
        self._cut()

    def _farewell(self) -> None:
        self.transport.write(b"".join(self.conn.data_to_send()))
        self.close_sent = True
        self.stop_keepalive()
        self.close_timer = self.loop.call_later(FAREWELL_SECONDS, self._cut)

    def _cut(self) -> None:
        """Reset the connection, so that the kernel too lets go of what was never read."""
        self.close_sent = True
        with suppress(OSError, AttributeError):
            self.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, _RESET)
        self.transport.abort()
