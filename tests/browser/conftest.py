"""A browser for each test, which fails on any console error or CSP violation."""

import pytest
from playwright.async_api import async_playwright

from tests.support.browser import FLAGS, Screens, chromium_path
from tests.support.hall import Hall


@pytest.fixture
async def screens():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium_path(), args=FLAGS)
        screens = Screens(browser)
        try:
            yield screens
            await screens.close()
        finally:
            await browser.close()


@pytest.fixture
async def hall(sqlite_server, screens):
    async with Hall(sqlite_server, screens) as hall:
        yield hall
