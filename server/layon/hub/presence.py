"""Who is connected to a table, on this node and on the others. It is never stored with the table."""

from typing import TYPE_CHECKING, Any

import msgspec

if TYPE_CHECKING:
    from layon.hub.connection import Connection

_decode = msgspec.msgpack.Decoder(tuple[list[str], int]).decode


class Presence:
    def __init__(self) -> None:
        self.seats: dict[str, list[Connection]] = {}  # oldest socket first
        self.spectators: dict[Connection, None] = {}
        self._said: bytes | None = None
        self._others: list[bytes] = []
        self._seats_elsewhere: set[str] = set()
        self._spectators_elsewhere = 0

    def add(self, connection: "Connection", *, spectator: bool) -> None:
        if spectator:
            self.spectators[connection] = None
        else:
            self.seats.setdefault(connection.seat, []).append(connection)
        self._said = None

    def remove(self, connection: "Connection") -> None:
        self.spectators.pop(connection, None)
        sockets = self.seats.get(connection.seat, [])
        if connection in sockets:
            sockets.remove(connection)
            if not sockets:
                del self.seats[connection.seat]
        self._said = None

    def sockets(self) -> list["Connection"]:
        return [*(socket for sockets in self.seats.values() for socket in sockets), *self.spectators]

    def all_spectators(self) -> int:
        return len(self.spectators) + self._spectators_elsewhere

    def say(self) -> bytes:
        """What this node tells the others."""
        if self._said is None:
            self._said = msgspec.msgpack.encode((list(self.seats), len(self.spectators)))
        return self._said

    def hear(self, others: list[bytes]) -> bool:
        """Take in what the others say. Returns whether that is new."""
        if others == self._others:
            return False
        said = [_decode(data) for data in others]
        self._others = others
        self._seats_elsewhere = {seat for seats, _ in said for seat in seats}
        self._spectators_elsewhere = sum(count for _, count in said)
        return True

    def section(self) -> dict[str, Any]:
        return {"seats": sorted(self._seats_elsewhere.union(self.seats)), "spectators": self.all_spectators()}
