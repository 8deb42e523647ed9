"""A socket that the hub reads and writes by plain calls, with no queue or task switch between.

This and `doorstep` alone lean on uvicorn's internals. If they change, `fits()` is false and
`layon.web.sockets` falls back on plain ASGI.
"""

import socket
import struct
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.protocol import State

from layon.hub.limits import FRAME_BYTES, OUTBOX_BYTES
from layon.web.sockets import FAREWELL_SECONDS, WIRE

_OVERRIDDEN = (
    "run_asgi", "send_receive_event_to_app", "handle_cont", "handle_ping",
    "handle_parser_exception", "keepalive_timeout", "stop_keepalive",
)  # fmt: skip
_USED = {"conn", "frames", "curr_msg_data_type", "close_sent", "close_timer", "disconnected", "transport"}
_RESET = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)
_short, _medium, _long = (struct.Struct(layout).pack for layout in ("!BB", "!BBH", "!BBQ"))


def fits() -> bool:
    base = WebSocketsSansIOProtocol
    return all(hasattr(base, name) for name in _OVERRIDDEN) and set(base.__init__.__code__.co_names) >= _USED


class DirectSocket(WebSocketsSansIOProtocol):
    """Also the hub's `Wire`. Its outbox is the transport's own buffer."""

    listener: Callable[[bytes, bool], None] | None = None
    _biggest = 0

    def put(self, frame: bytes, text: bool) -> bool:
        transport = self.transport
        if self.close_sent or transport.is_closing():
            return True
        if transport.get_write_buffer_size() > OUTBOX_BYTES + self._biggest:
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
        if len(self.frames) > FRAME_BYTES:  # empty fragments would never reach the size limit
            self._cut()
        else:
            super().handle_cont(event)

    def handle_ping(self) -> None:
        if self.transport.get_write_buffer_size() > OUTBOX_BYTES + self._biggest:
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
