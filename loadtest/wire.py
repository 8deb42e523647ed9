"""The least WebSocket and HTTP that will do, so that the generator costs less than what it measures."""

import asyncio
import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, cast

HOST = "127.0.0.1"
TEXT, BINARY, CLOSE, PING, PONG = 0x1, 0x2, 0x8, 0x9, 0xA
FINAL = MASKED = 0x80
# Masking with zeros changes nothing, which spares the generator. The server still has to unmask.
MASK = bytes(4)
UPGRADE = (
    "GET {path} HTTP/1.1\r\nHost: {host}:{port}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: TGF5IG9uLCBNYWNkdWZmIQ==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


class BenchError(Exception):
    """The run went wrong, so it has no figure to give."""


@dataclass
class Traffic:
    """What the server has sent to a group of sockets."""

    frames: int = 0
    octets: int = 0


def framed(payload: bytes, opcode: int) -> bytes:
    if len(payload) < 126:
        return bytes((FINAL | opcode, MASKED | len(payload))) + MASK + payload
    return bytes((FINAL | opcode, MASKED | 126)) + len(payload).to_bytes(2) + MASK + payload


class Socket(asyncio.Protocol):
    """Frames wait for `next` until `listen` gives them a callback."""

    def __init__(self, traffic: Traffic, on_loss: Callable[[Exception], None]) -> None:
        self._traffic = traffic
        self._on_loss = on_loss
        self._early: asyncio.Queue[bytes] = asyncio.Queue()
        self._on_frame: Callable[[bytes], None] = self._early.put_nowait
        self._unread = b""
        self._upgraded = False
        self._leaving = False

    async def open(self, port: int, path: str) -> None:
        await asyncio.get_running_loop().create_connection(lambda: self, HOST, port)
        self._transport.write(UPGRADE.format(path=path, host=HOST, port=port).encode())
        head = await self.next()
        if not head.startswith(b"HTTP/1.1 101"):
            raise BenchError(f"{path} refused a socket: {head[:80]!r}")

    async def next(self) -> bytes:
        return await self._early.get()

    def listen(self, on_frame: Callable[[bytes], None]) -> None:
        self._on_frame = on_frame
        while not self._early.empty():
            on_frame(self._early.get_nowait())

    def send(self, payload: bytes, opcode: int = BINARY) -> None:
        if not self._transport.is_closing():
            self._transport.write(framed(payload, opcode))

    def close(self) -> None:
        self._leaving = True
        self._transport.close()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def connection_lost(self, exc: Exception | None) -> None:
        if not self._leaving:
            self._on_loss(BenchError(f"The server dropped a socket ({exc or 'end of stream'})."))

    def data_received(self, data: bytes) -> None:
        if self._unread:
            data = self._unread + data
        if not self._upgraded:
            head, blank, rest = data.partition(b"\r\n\r\n")
            if not blank:
                self._unread = data
                return
            self._upgraded, data = True, rest
            self._on_frame(head)
        at, end = 0, len(data)
        while end - at >= 2:
            size, start = data[at + 1], at + 2
            if size >= 126:
                start += 2 if size == 126 else 8
                size = int.from_bytes(data[at + 2 : start])
            if start + size > end:
                break
            self._take(data[at] & 0x0F, data[start : start + size])
            at = start + size
        self._unread = data[at:]

    def _take(self, opcode: int, payload: bytes) -> None:
        if opcode <= BINARY:
            self._traffic.frames += 1
            self._traffic.octets += len(payload)
            self._on_frame(payload)
        elif opcode == PING:
            self.send(payload, PONG)
        elif opcode == CLOSE and not self._leaving:
            self._on_loss(BenchError(f"The server closed a socket with code {int.from_bytes(payload[:2])}."))


async def post(port: int, path: str, body: object) -> Any:
    """POST JSON and return the JSON answer. HTTP/1.0 keeps the answer in one piece."""
    content = json.dumps(body).encode()
    head = f"POST {path} HTTP/1.0\r\nHost: {HOST}:{port}\r\nContent-Type: application/json\r\n"
    reader, writer = await asyncio.open_connection(HOST, port)
    try:
        writer.write(f"{head}Content-Length: {len(content)}\r\n\r\n".encode() + content)
        status, _, answer = (await reader.read()).partition(b"\r\n\r\n")
    finally:
        writer.close()
    if status[9:10] != b"2":
        raise BenchError(f"POST {path} was refused: {status[9:12].decode()} {answer[:200]!r}")
    return json.loads(answer)
