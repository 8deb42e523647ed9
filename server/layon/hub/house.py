"""The front of a room: letting sockets in, and keeping their views in step with what is stored."""

import logging
from collections.abc import Iterable
from typing import TYPE_CHECKING

from layon import table
from layon.hub import limits
from layon.hub.closing import Close
from layon.hub.gallery import PUBLIC, Gallery
from layon.hub.presence import Presence
from layon.table import News

if TYPE_CHECKING:
    from layon.hub.connection import Connection
    from layon.hub.room import Room

log = logging.getLogger("layon")


class House:
    def __init__(self, room: "Room") -> None:
        self._room = room
        self._lit = False  # sections are built when the first socket needs them
        self.gallery = Gallery()
        self.presence = Presence()

    def admit(self, connection: "Connection") -> None:
        room = self._room
        seat = table.seat_of(room.parts, connection.token)
        if seat is None:
            connection.close(Close.BAD_TOKEN)
            return
        hears = table.audiences(room.parts, seat)
        if hears == PUBLIC and self.presence.all_spectators() >= limits.SPECTATORS:
            connection.close(Close.FULL)
            return
        sockets = self.presence.seats.get(seat, [])
        if len(sockets) >= limits.SOCKETS_PER_SEAT and room.hub.limiter.on:
            sockets[0].close(Close.REPLACED)
        connection.seat = seat
        self.presence.add(connection, spectator=hears == PUBLIC)
        room.hub.watch.moved(room)
        self._light()
        if "narrators" in hears:
            self.show_presence()
        self.gallery.seat(connection, hears)
        connection.catch_up()

    def leave(self, connection: "Connection") -> None:
        self.gallery.unseat(connection)
        self.presence.remove(connection)
        self._room.hub.watch.moved(self._room)

    def publish(self, keys: Iterable[str], news: list[News], *, reshaped: bool) -> list["Connection"]:
        """Line up a stored change for its hearers. Returns the sockets whose tokens it revoked."""
        self.gallery.advance(self._room.seq)
        revoked: list[Connection] = []
        if reshaped:
            # Those who now hear other audiences step out while the sections change, and come back to a sync.
            movers, revoked = self._recheck()
            if self._lit:
                self._show({*keys, *self._room.parts})
            for connection, hears in movers:
                self.gallery.seat(connection, hears)
        elif self._lit:
            self._show(keys)
        self.gallery.tell(news)
        return revoked

    def start_again(self, news: list[News]) -> None:
        """The room has read the table afresh: everyone gets a `sync`."""
        self.gallery.forget()
        self.gallery.advance(self._room.seq)
        self.gallery.tell(news)
        self._lit = False
        movers, revoked = self._recheck()
        for connection in revoked:
            connection.close(Close.BAD_TOKEN)
        for connection, hears in movers:
            self._light()
            self.gallery.seat(connection, hears)

    def show_presence(self) -> None:
        self.gallery.show("presence", [(("narrators",), self.presence.section())])
        self.gallery.flush()

    def show_node(self) -> None:
        self.gallery.advance(self._room.seq)
        self.gallery.show("node", [(("all",), {"store": not self._room.hub.away})])
        self.gallery.flush()

    def _light(self) -> None:
        if not self._lit:
            self._lit = True
            self._show(self._room.parts)
            self.show_presence()
            self.show_node()

    def _show(self, keys: Iterable[str]) -> None:
        parts, show = self._room.parts, self.gallery.show
        for key in keys:
            try:
                versions = table.sections(parts, key)
            except Exception:
                log.exception("Section %s of table %s could not be built", key, self._room.code)
                self._room.hub.metrics.faults.inc()
                versions = ()
            show(key, versions, table.is_minor(key))

    def _recheck(self) -> tuple[list[tuple["Connection", frozenset[str]]], list["Connection"]]:
        parts = self._room.parts
        movers, revoked = [], []
        for connection in self.presence.sockets():
            if table.seat_of(parts, connection.token) != connection.seat:
                self.gallery.unseat(connection)
                revoked.append(connection)
                continue
            hears = table.audiences(parts, connection.seat)
            if connection.bench is None or connection.bench.hears != hears:
                self.gallery.unseat(connection)
                movers.append((connection, hears))
        return movers, revoked
