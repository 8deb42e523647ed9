"""One node: its rooms, and the loop that writes all their batches to the store together."""

import asyncio
import logging
import secrets
from contextlib import suppress
from random import Random
from time import monotonic, perf_counter
from typing import TYPE_CHECKING

from layon.hub import limits
from layon.hub.closing import Close
from layon.hub.codes import is_code
from layon.hub.gallery import NEWS_KEPT
from layon.hub.metrics import Metrics
from layon.hub.refusals import NoSuchTable, Unavailable
from layon.hub.requests import Request, Result
from layon.hub.room import Room
from layon.hub.watch import Watch
from layon.rules.refusal import Refusal
from layon.store import Batch, Outcome, Store, StoreAway

if TYPE_CHECKING:
    from layon.hub.connection import Connection

log = logging.getLogger("layon")

DRAIN_SECONDS = 5.0
LANES = 2  # one group is decided or sent out while another is with the store
QUIET_TABLES = 4  # in a group; with more, the node has other work to do during the write
GROUP_TABLES = 32  # a bigger group would save little, and keep its first tables waiting for its last


class Hub:
    def __init__(self, store: Store, *, rate_limits: bool = True, dice: Random | None = None) -> None:
        self.store = store
        self.dice = dice or secrets.SystemRandom()
        self.limiter = limits.Limiter(on=rate_limits)
        self.rooms: dict[str, Room] = {}
        self.connections: set[Connection] = set()
        self.away = False  # the store is
        self.stopping = False
        self.watch = Watch(self)
        self.metrics = Metrics()
        self.metrics.sockets.set_function(lambda: len(self.connections))
        self.metrics.tables.set_function(lambda: len(self.rooms))
        self.metrics.store_up.set_function(lambda: not self.away)
        self._due: dict[Room, None] = {}
        self._woken = asyncio.Event()
        self._turn = asyncio.Lock()  # at the store
        self._writing: set[Room] = set()
        self._loading: dict[Room, asyncio.Task[None]] = {}
        self._tasks: list[asyncio.Task[None]] = []

    def start(self, expire_days: float | None = None) -> None:
        self.store.listen(self.watch.hint)
        self._tasks = [asyncio.create_task(self._write()) for _ in range(LANES)]
        self._tasks.append(asyncio.create_task(self.watch.run()))
        if expire_days:
            self._tasks.append(asyncio.create_task(self.watch.expire(expire_days)))

    async def stop(self) -> None:
        """Take nothing new, finish what is queued, and send everyone to another node."""
        if self.stopping:
            return
        self.stopping = True
        deadline = monotonic() + DRAIN_SECONDS
        while (self._due or self._writing or self._loading) and monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        for task in [*self._tasks, *self._loading.values()]:
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task
        for room in self.rooms.values():
            room.end(Unavailable(), Close.RESTARTING)
        for connection in list(self.connections):
            connection.close(Close.RESTARTING)
        if not self.away:
            await self.watch.sign_off()

    def room(self, code: str) -> Room:
        """The room for a code, which may have no table. Use it at once: idle rooms are dropped."""
        if code not in self.rooms:
            self.rooms[code] = Room(self, code)
        return self.rooms[code]

    async def ask(self, code: str, request: Request) -> tuple[int, Result]:
        """Queue a request that has no socket, and wait for `(seq, result)` or its refusal."""
        if not is_code(code):
            raise NoSuchTable
        # A store that cannot write may still read, and a host with a full disk wants a backup.
        if self.stopping or (self.away and type(request) is not Request):
            raise Unavailable
        request.future = asyncio.get_running_loop().create_future()
        self.room(code).submit(request)
        return await request.future

    async def current(self, code: str) -> Room:
        """A table's room, once the store has confirmed that it is up to date."""
        while True:
            await self.ask(code, Request())
            room = self.rooms.get(code)
            if room and not room.outdated:
                return room

    def charge_command(self, code: str, seat: str, hears: frozenset[str]) -> None:
        rate = limits.NARRATOR_COMMANDS if "narrators" in hears else limits.COMMANDS
        self.limiter.charge(rate, f"{code}/{seat}")

    def wake(self, room: Room) -> None:
        """Have a room's queue decided and its head checked."""
        self._due[room] = None
        self._woken.set()

    def store_left(self, error: StoreAway) -> None:
        if not self.away:
            log.warning("The store is away (%s). Commands are refused until it is back.", error)
            self.away = True
            self.watch.stir()
            for room in self.rooms.values():
                room.house.show_node()

    def store_returned(self) -> None:
        log.warning("The store is back.")
        self.away = False
        for room in self.rooms.values():
            room.house.show_node()
            self.wake(room)

    async def _write(self) -> None:
        """While one group of batches is with the store, the next gathers: the busier, the bigger."""
        while True:
            group: dict[Room, Batch] = {}
            self._gather(group)
            if not group:
                self._woken.clear()
                await self._woken.wait()
                continue
            try:
                await self._commit(group)
            finally:
                self._writing.difference_update(group)

    def _gather(self, group: dict[Room, Batch]) -> None:
        for room in list(self._due):
            if len(group) == GROUP_TABLES:
                break
            if room in self._writing:
                continue
            del self._due[room]
            if self.rooms.get(room.code) is not room or room in self._loading:
                continue
            if room.outdated:
                self._loading[room] = asyncio.create_task(self._load(room))
                continue
            try:
                group[room] = room.prepare()
                self._writing.add(room)
            except Exception:
                self._fault(room)

    async def _commit(self, group: dict[Room, Batch]) -> None:
        try:
            outcomes = await self._store_in_turn(group)
        except StoreAway as error:
            self.store_left(error)
            # Those who queued meanwhile would only wait as long again for the same answer.
            for room in [*group, *(room for room in self._due if room not in self._writing)]:
                self._due.pop(room, None)
                room.fail()
            return
        except Exception:
            for room in group:
                self._fault(room)
            return
        if len(self._writing) > len(group):
            await asyncio.sleep(0)  # let the other lane's group go to the store first
        for room, outcome in zip(group, outcomes, strict=True):
            try:
                room.settle(outcome)
            except Exception:
                self._fault(room)

    async def _store_in_turn(self, group: dict[Room, Batch]) -> list[Outcome]:
        was_away = self.away
        async with self._turn:
            if self.away and not was_away:
                raise StoreAway("It failed the group before this one.")
            self._gather(group)  # or those who came while this group waited would wait for two more
            if self.store.apart and len(group) <= QUIET_TABLES:
                asyncio.get_running_loop().call_soon(self._rehearse, group)  # once it is on its way
            began = perf_counter()
            outcomes = await self.store.commit(list(group.values()))
        self.metrics.commit_seconds.observe(perf_counter() - began)
        return outcomes

    def _rehearse(self, group: dict[Room, Batch]) -> None:
        for room in group:
            room.rehearse()

    async def _load(self, room: Room) -> None:
        try:
            snapshot = await self.store.load(room.code, NEWS_KEPT)
            if snapshot is None:
                self._drop(room, NoSuchTable(), Close.BAD_TOKEN)
            else:
                room.take(snapshot)
                self.wake(room)
        except StoreAway as error:
            self.store_left(error)
            room.fail()
        except Exception:
            self._fault(room)
        finally:
            del self._loading[room]

    def _fault(self, room: Room) -> None:
        """A bug must stay within its table. The store is sound, so the room can be read afresh."""
        log.exception("Table %s failed, and will be reloaded", room.code)
        self.metrics.faults.inc()
        self._drop(room, Unavailable("The server could not serve this table."), Close.FAULT)

    def _drop(self, room: Room, refusal: Refusal, close: Close) -> None:
        if self.rooms.get(room.code) is room:
            del self.rooms[room.code]
        room.end(refusal, close)
