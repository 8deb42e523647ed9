"""The front of a room: letting sockets in, and keeping their views in step with what is stored."""

import logging
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from layon import table
from layon.hub import limits
from layon.hub.closing import Close
from layon.hub.cue import Cue
from layon.hub.gallery import PUBLIC, Gallery
from layon.hub.presence import Presence
from layon.table import Audience, News, Parts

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
        self.gallery.benches.unseat(connection)
        self.presence.remove(connection)
        self._room.hub.watch.moved(self._room)

    def rehearse(self, keys: Iterable[str], news: list[News]) -> Cue | None:
        """Work out a change that is still with the store, for `publish` to give once it is stored."""
        return self._cue(self._room.ahead, keys, news) if self._lit else None

    def publish(
        self, keys: Iterable[str], news: list[News], *, reshaped: bool, rehearsed: Cue | None = None
    ) -> list["Connection"]:
        """Line up a stored change for its hearers. Returns the sockets whose tokens it revoked."""
        gallery, parts = self.gallery, self._room.parts
        gallery.advance(self._room.seq)
        if not reshaped:
            gallery.give(rehearsed if rehearsed and rehearsed.holds else self._cue(parts, keys, news))
            return []
        # Those who now hear other audiences step out while the sections change, and come back to a sync.
        movers, revoked = self._recheck()
        gallery.give(self._cue(parts, {*keys, *parts}))
        for connection, hears in movers:
            gallery.seat(connection, hears)
        gallery.give(self._cue(parts, (), news))
        return revoked

    def start_again(self, news: list[News]) -> None:
        """The room has read the table afresh: everyone gets a `sync`."""
        self.gallery.forget()
        self.gallery.advance(self._room.seq)
        self.gallery.give(self._cue({}, (), news))
        self._lit = False
        movers, revoked = self._recheck()
        for connection in revoked:
            connection.close(Close.BAD_TOKEN)
        for connection, hears in movers:
            self._light()
            self.gallery.seat(connection, hears)

    def show_presence(self) -> None:
        self._show_at_once("presence", ("narrators",), self.presence.section())

    def show_node(self) -> None:
        self.gallery.advance(self._room.seq)
        self._show_at_once("node", ("all",), {"store": not self._room.hub.away})

    def _show_at_once(self, key: str, audience: Audience, section: dict[str, Any]) -> None:
        cue = self.gallery.cue()
        cue.show(key, [(audience, section)])
        self.gallery.give(cue)
        self.gallery.flush()

    def _light(self) -> None:
        if not self._lit:
            self._lit = True
            self.gallery.give(self._cue(self._room.parts, self._room.parts))
            self.show_presence()
            self.show_node()

    def _cue(self, parts: Parts, keys: Iterable[str], news: Iterable[News] = ()) -> Cue:
        cue = self.gallery.cue()
        for key in keys if self._lit else ():
            try:
                versions = table.sections(parts, key)
            except Exception:
                log.exception("Section %s of table %s could not be built", key, self._room.code)
                self._room.hub.metrics.faults.inc()
                versions = ()
            cue.show(key, versions, table.is_minor(key))
        cue.tell(news)
        return cue

    def _recheck(self) -> tuple[list[tuple["Connection", frozenset[str]]], list["Connection"]]:
        parts = self._room.parts
        movers, revoked = [], []
        for connection in self.presence.sockets():
            if table.seat_of(parts, connection.token) != connection.seat:
                self.gallery.benches.unseat(connection)
                revoked.append(connection)
                continue
            hears = table.audiences(parts, connection.seat)
            if connection.bench is None or connection.bench.hears != hears:
                self.gallery.benches.unseat(connection)
                movers.append((connection, hears))
        return movers, revoked
