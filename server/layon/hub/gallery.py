"""What a table shows, and what each of its sockets is still to be told.

A change costs what it touches and whom it reaches, whatever the size of the table.
"""

import asyncio
from collections import deque
from typing import TYPE_CHECKING, Any

from layon.hub.benches import Bench, Benches
from layon.hub.cue import Cue
from layon.hub.frames import ENCODE, Piece

if TYPE_CHECKING:
    from layon.hub.connection import Connection

NEWS_KEPT = 300  # in memory, for all audiences together
NEWS_IN_SYNC = 100
MINOR_DELAY = 0.25  # seconds
PUBLIC = frozenset({"all"})


class Gallery:
    def __init__(self) -> None:
        self.seq = 0
        self.sections: dict[str, list[Piece]] = {}
        self.recent: deque[Piece] = deque(maxlen=NEWS_KEPT)
        self.benches = Benches()
        self._due: dict[Bench, None] = {}
        self._served: set[Connection] = set()  # had their bench's frame with an answer riding on it
        self._lagging: dict[Bench, None] = {}  # owed minor sections only
        self._timer: asyncio.TimerHandle | None = None
        self._public_sync: dict[bool, bytes] = {}

    def seat(self, connection: "Connection", hears: frozenset[str]) -> None:
        """Give a socket its bench, and a `sync`."""
        bench = self.benches.seat(connection, hears)
        if hears != PUBLIC:
            connection.send(self._sync(bench))
        else:
            if bench.text not in self._public_sync:
                self._public_sync[bench.text] = self._sync(bench)
            connection.send(self._public_sync[bench.text])

    def advance(self, seq: int) -> None:
        self.seq = seq
        self._public_sync.clear()

    def cue(self) -> Cue:
        return Cue(self.benches, self.sections)

    def give(self, cue: Cue) -> None:
        """From here on the cue may reach a socket at any moment."""
        for key, versions in cue.sections.items():
            if versions:
                self.sections[key] = versions
            else:
                self.sections.pop(key, None)
        self.recent += cue.items
        for owed, views in ((self._due, cue.views), (self._lagging, cue.minor)):
            for bench, view in views.items():
                bench.view |= view
                owed[bench] = None
        for bench, news in cue.news.items():
            bench.news += news
            self._due[bench] = None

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
        self.benches.clear()
        self.sections.clear()
        self.recent.clear()

    def _flush_minor(self) -> None:
        self._timer = None
        self._due.update(self._lagging)
        self._lagging.clear()
        self.flush()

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
        cut_short = recent[0].seq if len(recent) == NEWS_KEPT else None
        for piece in reversed(recent):
            seq = piece.seq
            if heard and seq != heard[-1].seq and (len(heard) >= NEWS_IN_SYNC or seq == cut_short):
                break
            if not hears.isdisjoint(piece.audience):
                heard.append(piece)
        return heard[::-1]
