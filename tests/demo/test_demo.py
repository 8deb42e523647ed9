import asyncio
import re
from contextlib import AsyncExitStack, suppress

import pytest

from layon.client import Client
from layon.demo.troupe import Troupe


@pytest.fixture
async def troupe(sqlite_server):
    async with AsyncExitStack() as stack:
        troupe = await Troupe.gather(stack, sqlite_server.url, None, pace=0.01)
        troupe.open = lambda label: Client(sqlite_server.url, troupe.links[label].partition("#")[2])
        performance = asyncio.create_task(troupe.perform())
        yield troupe
        performance.cancel()
        with suppress(asyncio.CancelledError):
            await performance


def heard(client, kind):
    return [item for item in client.news if item["kind"] == kind]


async def test_left_alone_the_bots_play_brawls_and_one_siege_after_another(troupe):
    async with troupe.open("Watch the siege") as tv:
        await tv.wait_for(lambda: len(heard(tv, "siege_ended")) >= 2 and heard(tv, "settled"), timeout=120)
        assert heard(tv, "rolled")


async def test_the_bots_wait_for_the_person_in_their_seat(troupe):
    async with troupe.open("Play in the brawl") as player, troupe.open("Watch the brawl") as tv:
        await asyncio.sleep(1.5)  # the stand-in learns who is connected
        [prompt, *_] = await player.wait_for(player.prompts)
        awaited = f"awaited/{prompt['scene']}"
        await tv.wait_for(lambda: tv.view.get(awaited, {}).get("characters") == [prompt["character"]])
        await asyncio.sleep(0.3)
        assert await player.answer(player.prompts()[0], player.prompts()[0]["default"]) == {}


async def test_the_command_prints_a_working_link_for_each_view(start_server):
    server = start_server(command="demo")
    async with asyncio.timeout(60):
        while "Ctrl+C" not in server.log:  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    links = re.findall(r"/(narrate|play|watch)\S*#(\S+)", server.log)
    assert [page for page, _ in links] == ["narrate", "play", "play", "watch", "watch"]
    for _, token in links:
        async with Client(server.url, token) as client:
            assert {one["kind"] for key, one in client.view.items() if key.startswith("scene/")} == {
                "brawl",
                "siege",
            }
    assert server.stop() == 0
