"""Who is listening at a table, and what each of them is still to be told.

Sockets that hear the same audiences in the same encoding share a bench, and a bench's frame is
built once. A change costs what it touches and whom it reaches, whatever the size of the table.
"""

import asyncio
from collections import deque
from collections.abc import Iterable, Sequence
from itertools import starmap
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from msgspec import Raw

from layon.hub.frames import ENCODE, Piece
from layon.table import Audience, News

if TYPE_CHECKING:
    from layon.hub.connection import Connection

NEWS_KEPT = 300  # in memory, for all audiences together
NEWS_IN_SYNC = 100
MINOR_DELAY = 0.1  # seconds
PUBLIC = frozenset({"all"})


class Bench:
    __slots__ = ("hears", "news", "sockets", "text", "view")

    def __init__(self, hears: frozenset[str], text: bool) -> None:
        self.hears = hears
        self.text = text
        self.sockets: dict[Connection, None] = {}
        self.view: dict[str, Raw | None] = {}  # not yet sent
        self.news: list[Raw] = []

    def load(self, frame: dict[str, Any]) -> dict[str, Any]:
        if self.view:
            frame["view"] = self.view
        if self.news:
            frame["news"] = self.news
        return frame


Deal = tuple[tuple[Bench, ...], ...]

_NOBODY: Deal = ()
_DEALS_KEPT = 2000
_audience = attrgetter("audience")


class Gallery:
    def __init__(self) -> None:
        self.seq = 0
        self.sections: dict[str, list[Piece]] = {}
        self.recent: deque[Piece] = deque(maxlen=NEWS_KEPT)
        self._benches: dict[tuple[frozenset[str], bool], Bench] = {}
        self._hearing: dict[str, list[Bench]] = {}
        self._deals: dict[tuple[Audience, ...], Deal] = {}  # good until a bench comes or goes
        self._due: dict[Bench, None] = {}
        self._served: set[Connection] = set()  # had their bench's frame with an answer riding on it
        self._lagging: dict[Bench, None] = {}  # owed minor sections only
        self._timer: asyncio.TimerHandle | None = None
        self._public_sync: dict[bool, bytes] = {}

    def seat(self, connection: "Connection", hears: frozenset[str]) -> None:
        """Give a socket its bench, and a `sync`."""
        self.unseat(connection)
        bench = self._benches.get((hears, connection.text))
        if bench is None:
            bench = self._benches[hears, connection.text] = Bench(hears, connection.text)
            self._deals.clear()
            for member in hears:
                self._hearing.setdefault(member, []).append(bench)
        bench.sockets[connection] = None
        connection.bench = bench
        if hears != PUBLIC:
            connection.send(self._sync(bench))
        else:
            if bench.text not in self._public_sync:
                self._public_sync[bench.text] = self._sync(bench)
            connection.send(self._public_sync[bench.text])

    def unseat(self, connection: "Connection") -> None:
        bench, connection.bench = connection.bench, None
        if bench is None:
            return
        del bench.sockets[connection]
        if not bench.sockets:
            del self._benches[bench.hears, bench.text]
            self._deals.clear()
            for member in bench.hears:
                self._hearing[member].remove(bench)
                if not self._hearing[member]:
                    del self._hearing[member]

    def advance(self, seq: int) -> None:
        self.seq = seq
        self._public_sync.clear()

    def show(
        self, key: str, versions: Sequence[tuple[Audience, dict[str, Any]]], minor: bool = False
    ) -> None:
        """Replace a section. Each bench gets the first version that it hears, if that is new to it."""
        old = self.sections.get(key)
        new = list(starmap(Piece, versions))
        if new:
            self.sections[key] = new
        elif old:
            del self.sections[key]
        owed = self._lagging if minor else self._due
        had = self._deal(old) if old else _NOBODY
        gets = self._deal(new) if new else _NOBODY
        if had is gets:  # the usual change: new values for the same audiences
            for before, piece, benches in zip(old or (), new, gets, strict=False):
                if benches and before.value != piece.value:
                    for bench in benches:
                        bench.view[key] = piece.raw(bench.text)
                        owed[bench] = None
            return
        held = {}
        for before, benches in zip(old or (), had, strict=False):
            for bench in benches:
                held[bench] = before.value
        for piece, benches in zip(new, gets, strict=False):
            for bench in benches:
                if held.pop(bench, None) != piece.value:
                    bench.view[key] = piece.raw(bench.text)
                    owed[bench] = None
        for bench in held:
            bench.view[key] = None
            owed[bench] = None

    def tell(self, news: Iterable[News]) -> None:
        due = self._due
        for item in news:
            piece = Piece(item.audience, item.item)
            self.recent.append(piece)
            for benches in self._deal((piece,)):
                for bench in benches:
                    bench.news.append(piece.raw(bench.text))
                    due[bench] = None

    def answer(self, connection: "Connection", frame: dict[str, Any]) -> None:
        """Send an `ok`, `no` or `pong`, with or after all that the socket is owed. `flush` must follow."""
        bench = connection.bench
        encode = ENCODE[connection.text]
        if bench is not None and (bench.view or bench.news) and connection not in self._served:
            self._served.add(connection)
            self._due[bench] = None
            if frame["t"] == "ok":
                bench.load(frame)
            else:
                connection.send(encode(bench.load({"t": "update", "seq": self.seq})))
        connection.send(encode(frame))

    def flush(self) -> None:
        """Send one frame to each socket that is owed more than minor sections."""
        served = self._served
        for bench in self._due:
            if not (bench.view or bench.news):
                continue
            frame = None
            for connection in bench.sockets:
                if connection not in served:
                    if frame is None:
                        frame = ENCODE[bench.text](bench.load({"t": "update", "seq": self.seq}))
                    connection.send(frame)
            bench.view.clear()
            bench.news.clear()
        self._due.clear()
        served.clear()
        if self._lagging and self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(MINOR_DELAY, self._flush_minor)

    def forget(self) -> None:
        """Start again from nothing. Every socket must be seated anew."""
        for bench in list(self._benches.values()):
            for connection in list(bench.sockets):
                self.unseat(connection)
        self.sections.clear()
        self.recent.clear()

    def _flush_minor(self) -> None:
        self._timer = None
        self._due.update(self._lagging)
        self._lagging.clear()
        self.flush()

    def _deal(self, versions: Sequence[Piece]) -> Deal:
        """For each version, the benches for which it is the first that they hear."""
        if not self._benches:
            return _NOBODY
        audiences = tuple(map(_audience, versions))
        deal = self._deals.get(audiences)
        if deal is None:
            if len(self._deals) >= _DEALS_KEPT:
                self._deals.clear()
            first: dict[Bench, int] = {}
            for index, audience in enumerate(audiences):
                for member in audience:
                    for bench in self._hearing.get(member, ()):
                        first.setdefault(bench, index)
            deal = self._deals[audiences] = tuple(
                tuple(bench for bench in first if first[bench] == index) for index in range(len(audiences))
            )
        return deal

    def _sync(self, bench: Bench) -> bytes:
        hears, text = bench.hears, bench.text
        view = {}
        for key, versions in self.sections.items():
            for piece in versions:
                if not hears.isdisjoint(piece.audience):
                    view[key] = piece.raw(text)
                    break
        news = [piece.raw(text) for piece in self._recent_for(hears)]
        return ENCODE[text]({"t": "sync", "seq": self.seq, "view": view, "news": news})

    def _recent_for(self, hears: frozenset[str]) -> list[Piece]:
        """The latest news of whole changes, so that paging back from its first `seq` misses nothing."""
        recent = self.recent
        heard: list[Piece] = []
        cut_short = recent[0].value["seq"] if len(recent) == NEWS_KEPT else None
        for piece in reversed(recent):
            seq = piece.value["seq"]
            if heard and seq != heard[-1].value["seq"] and (len(heard) >= NEWS_IN_SYNC or seq == cut_short):
                break
            if not hears.isdisjoint(piece.audience):
                heard.append(piece)
        return heard[::-1]
