"""Remake docs/screenshot.png from the demo's page, with the system's Chromium: `make screenshot`."""

import asyncio
import shutil
import sys
import tempfile
from io import BytesIO
from pathlib import Path
from random import Random
from unittest.mock import patch

from PIL import Image
from playwright.async_api import Page, async_playwright

from bot.demo.others import buttons_of
from bot.demo.server import serve
from bot.demo.visit import Visit
from bot.demo.world import simulated
from bot.store.meta import Key
from bot.store.sqlite import files

SECRET = "c71e09b4d2a85f36e0b7194ac3d8f265"
TACTICS_ROUNDS = 4
DAILY_PICKS = "MLHMLMHMLMHL"
MARGIN, SCALE = 24, 2
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


async def capture(page: Page) -> Image.Image:
    """The newest embed, with the buttons under it."""
    await page.wait_for_timeout(1500)
    embed = await page.locator(".embed").last.bounding_box()
    button = await page.locator("article:has(.embed)").last.locator("button").last.bounding_box()
    clip = {"x": embed["x"] - 2, "y": embed["y"] - 2, "width": embed["width"] + 4}
    return Image.open(
        BytesIO(await page.screenshot(clip=clip | {"height": button["y"] + button["height"] + 4 - clip["y"]}))
    )


async def play(visit: Visit, page: Page) -> list[Image.Image]:
    channel = visit.world.channel

    async def until(words: str) -> None:
        for _ in range(5000):
            await visit.tick(0.5)
            if words in str(channel.history()[-1].embeds[0].to_dict()):
                return
        sys.exit(f"No board said {words!r}: pick another SECRET.")

    async def press(part_of_id: str) -> None:
        board = channel.history(viewer=visit.seat)[-1]
        await visit.press(board.id, next(button for button in buttons_of(board) if part_of_id in button))
        for _ in range(4):
            await visit.tick(0.5)

    await visit.send(channel.id, "/war challenge @basil @cleo wars:5")
    await until("Round 1")
    await press("war:auto:")
    await until("Captured")
    war = await capture(page)
    await until("wins!")

    await visit.send(channel.id, "/war challenge @basil mode:tactics")
    await until("Prize")
    for _ in range(TACTICS_ROUNDS):
        await press(":M")
    duel = await capture(page)

    await visit.send(channel.id, "/war daily")
    for pick in DAILY_PICKS:
        await press(f":{pick}")
    await press("war:review:")
    return [war, duel, await capture(page)]


async def main(chromium: str, folder: Path) -> None:
    files.prepare(folder / "war.db")
    files.set_meta(folder / "war.db", {Key.DAILY_SECRET: SECRET})
    async with simulated(folder / "war.db") as world, async_playwright() as playwright:
        await (visit := Visit(world, Random(0))).begin()
        async with serve(visit) as url:
            browser = await playwright.chromium.launch(executable_path=chromium, args=QUIET)
            window = {"width": 1000, "height": 1200}
            page = await browser.new_page(viewport=window, device_scale_factor=SCALE, color_scheme="dark")
            await page.goto(url)
            shots = await play(visit, page)
    size = (sum(shot.width + MARGIN for shot in shots) + MARGIN, max(shot.height for shot in shots) + 2 * MARGIN)
    sheet, left = Image.new("RGB", size, shots[0].getpixel((0, 0))), MARGIN
    for shot in shots:
        sheet.paste(shot, (left, MARGIN))
        left += shot.width + MARGIN
    sheet.save(Path(__file__).with_name("screenshot.png"), optimize=True)


if __name__ == "__main__":
    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if found is None:
        sys.exit("Install Chromium or Chrome, and put it on PATH.")
    with tempfile.TemporaryDirectory() as scratch, patch("bot.sessions.lobby.new_secret", lambda: SECRET):
        asyncio.run(main(found, Path(scratch)))
