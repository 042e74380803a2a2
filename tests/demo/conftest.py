import random

import pytest
from playwright.async_api import async_playwright

from bot.demo.server import serve
from bot.demo.visit import Visit
from bot.demo.world import simulated
from bot.sessions import lobby
from tests.demo.browser import CHROMIUM, QUIET, WATCH_PICTURES


@pytest.fixture
async def world(database, short_cuts, monkeypatch):
    chance = random.Random(0)
    monkeypatch.setattr(lobby, "new_secret", lambda: chance.randbytes(16).hex())
    async with simulated(database) as world:
        yield world
    world.env.raise_errors()


@pytest.fixture
async def visit(world):
    """Its clock stands still until a test moves it."""
    visit = Visit(world, random.Random(0))
    await visit.begin()
    return visit


@pytest.fixture
async def url(visit):
    async with serve(visit) as url:
        yield url


@pytest.fixture
async def page(url):
    """It fails the test on any error in the console, and on any request that leaves the demo."""
    problems = []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        page = await browser.new_page(viewport={"width": 390, "height": 664}, has_touch=True, is_mobile=True)
        page.on("pageerror", problems.append)
        page.on("console", lambda said: "status of 400" in said.text or said.type != "error" or problems.append(said))
        page.on("request", lambda request: request.url.startswith(url) or problems.append(request.url))
        await page.add_init_script(WATCH_PICTURES)
        await page.goto(url)
        yield page
        await browser.close()
    assert not problems
