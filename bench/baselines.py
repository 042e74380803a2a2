"""Two reference bots for the stand-in to launch: `baselines.py floor` and `baselines.py usual`.

`/baseline` posts a message with a Flip button, and each click edits that message in one request.

floor: a fixed embed and a fixed 15 KB file. No bot that shows a picture through discord.py can cost less.
usual: composes an 800x400 RGBA picture, saves it as a default PNG and commits a row to `baseline.db` in the working
       directory, all with the libraries' defaults.
"""

import argparse
import asyncio
import contextlib
import functools
import io
import os
import random
from collections.abc import Awaitable, Callable

import aiosqlite
import discord
from PIL import Image, ImageDraw, ImageFont

Work = Callable[[discord.Interaction], Awaitable[bytes]]

FIXED_FILE = random.Random(0).randbytes(15_000)
EMBED = discord.Embed(title="Round 1", description="Alice 26, Bob 26").set_image(url="attachment://table.png")
RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")


@functools.cache
def card(number: int) -> Image.Image:
    """Drawn large and scaled down once, to stand for anti-aliased artwork loaded at start-up."""
    suit, rank = divmod(number, 13)
    ink = "#c0182b" if suit % 2 else "#16161d"
    image = Image.new("RGBA", (400, 560))
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((0, 0, 399, 559), 32, fill="white", outline="#888888", width=4)
    font = ImageFont.load_default(90)
    draw.text((28, 16), RANKS[rank], fill=ink, font=font)
    draw.text((372, 544), RANKS[rank], fill=ink, font=font, anchor="rd")
    draw.regular_polygon((200, 280, 110), 3 + suit, rotation=45, fill=ink)
    return image.resize((200, 280), Image.Resampling.LANCZOS)


async def floor(_: discord.Interaction) -> bytes:
    return FIXED_FILE


async def usual(database: aiosqlite.Connection, interaction: discord.Interaction) -> bytes:
    cards = random.sample(range(52), 2)
    table = Image.new("RGBA", (800, 400), "#0b5d36")
    for seat, number in enumerate(cards):
        table.alpha_composite(card(number), (130 + 340 * seat, 60))
    table.save(png := io.BytesIO(), "PNG")
    await database.execute("INSERT OR REPLACE INTO games VALUES (?, ?)", (interaction.channel_id, str(cards)))
    await database.commit()
    return png.getvalue()


def buttons() -> discord.ui.View:
    view = discord.ui.View(timeout=None).add_item(discord.ui.Button(label="Flip", custom_id="flip"))
    view.stop()  # so that the library keeps no view per message
    return view


def make_client(work: Work) -> discord.Client:
    client = discord.AutoShardedClient(intents=discord.Intents(guilds=True), max_messages=None)
    tree = discord.app_commands.CommandTree(client)

    @tree.command(description="Post a table with a Flip button")
    async def baseline(interaction: discord.Interaction) -> None:
        await interaction.response.send_message(embed=EMBED, view=buttons())

    @client.event
    async def on_interaction(interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            picture = discord.File(io.BytesIO(await work(interaction)), "table.png")
            await interaction.response.edit_message(embed=EMBED, attachments=[picture])

    @client.event
    async def setup_hook() -> None:
        await tree.sync()

    return client


async def main(kind: str) -> None:
    async with contextlib.AsyncExitStack() as stack:
        work: Work = floor
        if kind == "usual":
            for number in range(52):
                card(number)
            database = await stack.enter_async_context(aiosqlite.connect("baseline.db"))
            await database.execute("CREATE TABLE IF NOT EXISTS games (channel INTEGER PRIMARY KEY, cards TEXT)")
            work = functools.partial(usual, database)
        client = await stack.enter_async_context(make_client(work))
        await client.start(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("kind", choices=("floor", "usual"))
    kind = parser.parse_args().kind
    if "STANDIN_ADDRESS" not in os.environ:
        parser.error("launch this from the stand-in; against Discord it would replace your bot's commands")
    discord.utils.setup_logging()
    asyncio.run(main(kind))
