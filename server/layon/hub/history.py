"""A table's news: where each item is placed in the store, and reading it back."""

from collections.abc import AsyncIterator, Iterable
from typing import Any

from layon.store import Store
from layon.table import News, decode_news, encode_news

_PER_CHANGE = 1 << 20


def placed(seq: int, news: Iterable[News]) -> list[tuple[int, bytes]]:
    """The stored form of one change's news."""
    return [(place, encode_news(item)) for place, item in enumerate(news, seq * _PER_CHANGE)]


async def backwards(store: Store, code: str, before: int, page: int = 1000) -> AsyncIterator[News]:
    """The news of the changes before `before`, newest first, read a page at a time."""
    place = before * _PER_CHANGE
    while items := await store.news(code, place, page):
        for _, data in items:
            yield decode_news(data)
        if len(items) < page:
            return
        place = items[-1][0]


async def whole(store: Store, code: str, seq: int) -> list[News]:
    """Everything up to and including change `seq`, oldest first."""
    return [news async for news in backwards(store, code, seq + 1)][::-1]


async def heard(
    store: Store, code: str, hears: frozenset[str], before: int, limit: int
) -> list[dict[str, Any]]:
    """A page for one seat, oldest first. It may pass `limit`, as it never splits a change's news."""
    items: list[dict[str, Any]] = []
    async for news in backwards(store, code, before, max(250, limit * 2)):
        if len(items) >= limit and news.item["seq"] != items[-1]["seq"]:
            break
        if not hears.isdisjoint(news.audience):
            items.append(news.item)
    return items[::-1]
