"""Getting a page onto a phone over the hall's Wi-Fi, and keeping it lit."""

import re

import pytest
from playwright.async_api import expect

from loadtest.line import Line
from tests.support.browser import check_screen, comes_true, in_hall
from tests.support.hall import sees, sheet, tap
from tests.support.sockets import eventually

PLAYING = """() => {
    const film = document.querySelector("video");
    return film?.played.length > 0 && !film.paused && !film.loop && film.offsetWidth === innerWidth;
}"""
# As Safari does, and as any browser does on a low battery.
REFUSING = """window.agrees = "never";
    const ask = async (granted) => {
        if (agrees !== "in a tap" || window.event?.type !== "click") throw new Error("Not allowed");
        window.lit = true;
        return granted;
    };
    HTMLMediaElement.prototype.play = () => ask();
    if (navigator.wakeLock) navigator.wakeLock.request = () => ask({released: false, release() {}});"""


@pytest.fixture
async def line(hall):
    await hall.add(sheet("Ada"))
    async with Line(hall.server.port) as line:
        yield line


async def test_the_players_page_takes_few_requests_and_fewer_the_next_time(hall, line):
    await hall.do("turn.start", scene=await hall.scene("Ada"))
    url, ada = await line.door(), await (await hall.screens.device("small")).new_page()
    fetched = """() => ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
        .filter((entry) => entry.transferSize > 0)
        .map((entry) => entry.name)"""
    await ada.goto(in_hall(f"{url}/play#{hall.tokens['Ada']}"))
    await sees(ada, "Point at someone")
    assert not await ada.evaluate("isSecureContext")
    first, weight = await ada.evaluate(fetched), line.received[url]
    assert len(first) + 1 <= 8, first  # and the socket
    assert all(name.startswith(in_hall(url)) for name in first)
    assert weight <= 100 * 1024

    await ada.reload()
    await sees(ada, "Point at someone")
    assert len(again := await ada.evaluate(fetched)) + 1 <= 2, again
    assert line.received[url] - weight < 8 * 1024


async def test_a_load_that_is_cut_says_so_and_finishes_by_itself(hall, line):
    hall.screens.expect_failures()
    url, ada = await line.door(), await (await hall.screens.device("small")).new_page()
    line.shape(64_000)
    await ada.goto(in_hall(f"{url}/play#{hall.tokens['Ada']}"))
    await eventually(lambda: line.received[url] > 6000)
    await line.cut()
    await expect(ada.locator("#loading")).to_contain_text("This page keeps trying")
    line.shape()
    line.mend()
    await expect(ada.get_by_role("heading", level=1)).to_have_text("Ada")


@pytest.mark.motion
async def test_on_plain_http_a_film_keeps_the_tv_the_narrator_and_a_phone_in_a_scene_awake(hall):
    await hall.add(sheet("Ada"))
    ada = await hall.phone("Ada")
    await expect(ada.locator("video")).to_have_count(0)
    scene = await hall.scene("Ada")
    for page in (ada, await hall.tv(), (await hall.control_view()).page):
        await comes_true(page, PLAYING)
        await expect(page.locator(".sleepy")).to_be_hidden()
    await hall.do("scene.close", scene=scene)
    await expect(ada.locator("video")).to_have_count(0)


@pytest.mark.parametrize("secure", [False, True])
async def test_a_browser_that_refuses_to_stay_awake_is_named_and_asked_again_in_each_tap(hall, secure):
    await hall.add(sheet("Ada"))
    await hall.do("turn.start", scene=await hall.scene("Ada"))
    ada = await (await hall.screens.device("small")).new_page()
    await ada.add_init_script(REFUSING)
    await ada.goto(hall.link("Ada") if secure else in_hall(hall.link("Ada")))
    await sees(ada, "Tap anywhere to keep this screen awake")
    await ada.get_by_role("heading", level=1).click()
    await sees(ada, "will not keep the screen awake")
    await check_screen(ada, "play-sleepy")
    await ada.evaluate("agrees = 'in a tap'")
    await tap(ada, re.compile("Nobody"))
    await comes_true(ada, "window.lit")
    await expect(ada.locator(".sleepy")).to_be_hidden()
