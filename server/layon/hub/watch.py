"""The hub's slow work: polling heads, presence, noticing the store come and go, and tidying up."""

import asyncio
import logging
from contextlib import suppress
from time import monotonic
from typing import TYPE_CHECKING

from layon.hub import limits
from layon.hub.draft import now_ms
from layon.store import StoreAway, time_of

if TYPE_CHECKING:
    from layon.hub.hub import Hub
    from layon.hub.room import Room

log = logging.getLogger("layon")

POLL_SECONDS = 1.0
RETRY_SECONDS = 0.25  # while the store is away
PRESENCE_SECONDS = 0.05  # arrivals and departures are gathered for this long
EXPIRY_SECONDS = 3600
_DAY = 86_400_000  # ms


class Watch:
    def __init__(self, hub: "Hub") -> None:
        self._hub = hub
        self._moved: set[Room] = set()
        self._left: set[str] = set()
        self._stirred = asyncio.Event()

    def moved(self, room: "Room") -> None:
        """Someone came or went, here or on another node."""
        self._moved.add(room)
        self._stirred.set()

    def stir(self) -> None:
        self._stirred.set()

    def hint(self, code: str, head: str | None) -> None:
        if room := self._hub.rooms.get(code):
            if head is None:
                self.moved(room)
            elif head != room.head:
                self._hub.wake(room)

    async def run(self) -> None:
        hub = self._hub
        next_poll = 0.0
        while True:
            self._stirred.clear()
            moved, self._moved = self._moved, set()
            for room in moved:
                room.house.show_presence()
            try:
                if hub.away:
                    await hub.store.ping(write=True)
                    hub.store_returned()
                    next_poll = 0.0
                if monotonic() >= next_poll:
                    next_poll = monotonic() + POLL_SECONDS
                    self._tidy()
                    await self._pulse(list(hub.rooms.values()))
                elif moved:
                    await self._pulse([room for room in moved if hub.rooms.get(room.code) is room])
            except StoreAway as error:
                hub.store_left(error)
                self._tidy()
            except Exception:
                log.exception("Polling the store failed")
                hub.metrics.faults.inc()
            await self._rest(next_poll)

    async def _rest(self, until: float) -> None:
        if not self._hub.away:
            with suppress(TimeoutError):
                async with asyncio.timeout(until - monotonic()):
                    await self._stirred.wait()
        if self._hub.away:
            await asyncio.sleep(RETRY_SECONDS)
        elif self._stirred.is_set():
            await asyncio.sleep(PRESENCE_SECONDS)

    async def _pulse(self, rooms: list["Room"]) -> None:
        presence: dict[str, bytes | None] = dict.fromkeys(self._left)
        self._left.clear()
        presence.update((room.code, room.house.presence.say()) for room in rooms)
        pulses = await self._hub.store.pulse(presence)
        for room in rooms:
            head, others = pulses[room.code]
            if head != room.head:  # the last hint may have been lost
                self._hub.wake(room)
            if room.house.presence.hear(others):
                room.house.show_presence()

    def _tidy(self) -> None:
        hub = self._hub
        hub.limiter.sweep()
        long_ago = monotonic() - limits.IDLE_SECONDS
        for room in [room for room in hub.rooms.values() if room.used < long_ago and room.idle]:
            del hub.rooms[room.code]
            self._left.add(room.code)
            hub.metrics.evictions.inc()

    async def sign_off(self) -> None:
        """Tell the other nodes at once that nobody is here any more."""
        with suppress(StoreAway):
            await self._hub.store.pulse(dict.fromkeys(self._hub.rooms))

    async def expire(self, days: float) -> None:
        """Delete the tables that nobody has changed for `days`, unless someone is at one on this node."""
        hub = self._hub
        while True:
            with suppress(StoreAway):
                for code, head in (await hub.store.heads()).items():
                    room = hub.rooms.get(code)
                    unused = time_of(head) < now_ms() - days * _DAY and (room is None or room.idle)
                    if unused and await hub.store.delete(code, head):
                        log.info("Table %s expired", code)
            await asyncio.sleep(EXPIRY_SECONDS)
