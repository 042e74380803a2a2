"""Remake docs/screenshot.png with the system's Chromium: `make screenshot`.

It uses simcord's preview and not the demo's page, so that the picture is a rendering that is not ours.
"""

import asyncio
import shutil
import sys
import tempfile
from io import BytesIO
from pathlib import Path
from unittest.mock import patch

import discord
from PIL import Image
from playwright.async_api import Page, async_playwright
from simcord.preview import Preview

from bot.demo.world import World, simulated

SECRET = "c71e09b4d2a85f36e0b7194ac3d8f265"
BACKGROUND, MARGIN, SCALE = "#313338", 24, 2
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


async def capture(preview: Preview, page: Page, last_button: str) -> Image.Image:
    """The newest embed, with the buttons under it."""
    await preview.refresh()
    await page.reload()
    await page.wait_for_timeout(1500)
    embed = await page.get_by_role("log").locator("article").last.bounding_box()
    button = await page.get_by_role("button", name=last_button, exact=True).bounding_box()
    clip = embed | {"height": button["y"] + button["height"] + 2 - embed["y"]}
    return Image.open(BytesIO(await page.screenshot(clip=clip)))


async def play(world: World, preview: Preview, page: Page) -> list[Image.Image]:
    amber, basil, cleo, _ = world.players
    await amber.slash(world.channel, "war challenge", opponent=basil, opponent2=cleo, wars=5)

    def board() -> discord.Message:
        return world.channel.history()[-1]

    for label, players in (("Accept", (basil, cleo)), ("Auto", (amber, basil, cleo))):
        for player in players:
            await player.click(board(), label=label)
    while "Including" not in board().embeds[0].description:
        assert "Round" in board().embeds[0].title, "no ace is captured in this game: pick another SECRET"
        await world.env.advance_time(2)
    for player in (amber, basil, cleo):
        await player.click(board(), label="Auto")
    war = await capture(preview, page, "🔮 Predict")
    await world.env.advance_time(900)
    return [war, await capture(preview, page, "Replay")]


async def main(chromium: str, folder: Path) -> None:
    async with (
        simulated(folder / "war.db") as world,
        world.env.preview(world.channel, viewers=world.players, layout="channel") as preview,
        async_playwright() as playwright,
    ):
        browser = await playwright.chromium.launch(executable_path=chromium, args=QUIET)
        page = await browser.new_page(viewport={"width": 1000, "height": 1500}, device_scale_factor=SCALE)
        await page.goto(preview.url)
        shots = await play(world, preview, page)
    size = (sum(shot.width + MARGIN for shot in shots) + MARGIN, max(shot.height for shot in shots) + 2 * MARGIN)
    sheet, left = Image.new("RGB", size, BACKGROUND), MARGIN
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
