"""Sockets that hear the same audiences in the same encoding share a bench, whose frame is built once."""

from collections.abc import Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from msgspec import Raw

from layon.hub.frames import Piece
from layon.table import Audience

if TYPE_CHECKING:
    from layon.hub.connection import Connection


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


class Benches:
    def __init__(self) -> None:
        self.changes = 0  # how often a bench has come or gone
        self._benches: dict[tuple[frozenset[str], bool], Bench] = {}
        self._hearing: dict[str, list[Bench]] = {}
        self._deals: dict[tuple[Audience, ...], Deal] = {}

    def seat(self, connection: "Connection", hears: frozenset[str]) -> Bench:
        self.unseat(connection)
        bench = self._benches.get((hears, connection.text))
        if bench is None:
            bench = self._benches[hears, connection.text] = Bench(hears, connection.text)
            self._changed()
            for member in hears:
                self._hearing.setdefault(member, []).append(bench)
        bench.sockets[connection] = None
        connection.bench = bench
        return bench

    def unseat(self, connection: "Connection") -> None:
        bench, connection.bench = connection.bench, None
        if bench is None:
            return
        del bench.sockets[connection]
        if not bench.sockets:
            del self._benches[bench.hears, bench.text]
            self._changed()
            for member in bench.hears:
                self._hearing[member].remove(bench)
                if not self._hearing[member]:
                    del self._hearing[member]

    def clear(self) -> None:
        for bench in list(self._benches.values()):
            for connection in list(bench.sockets):
                self.unseat(connection)

    def deal(self, versions: Sequence[Piece]) -> Deal:
        """For each version, the benches for which it is the first that they hear."""
        if not versions or not self._benches:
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

    def _changed(self) -> None:
        self.changes += 1
        self._deals.clear()
