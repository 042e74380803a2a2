"""The page in Chromium, on a phone's screen."""

import re
from io import BytesIO
from pathlib import Path

import discord
from PIL import Image
from playwright.async_api import expect

from tests.demo.browser import needs_chromium
from tests.demo.driving import battle, offered, until, wait

pytestmark = needs_chromium
expect.set_options(timeout=30_000)


def button(page, action):
    return page.locator(f'[data-press^="war:{action}:"]').last


async def tap(page, target):
    """Where it is now. Playwright's own tap would scroll it into view first."""
    await expect(target).to_be_in_viewport(ratio=1)
    box = await target.bounding_box()
    async with page.expect_response(re.compile("/do/(press|start|use|dismiss)")):
        await page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


async def send(page, line):
    await page.locator("#line").focus()
    async with page.expect_response("**/do/send"):
        await page.keyboard.type(line + "\n")


async def test_a_game_by_button_and_by_command_keeps_flip_in_view(page, visit):
    await expect(page.get_by_role("button", name="A duel")).to_be_in_viewport(ratio=1)
    await send(page, "/war challenge @basil mode:blitz rounds:10")
    await expect(page.locator("article").last).to_contain_text("@basil")
    await until(visit, lambda: offered(visit, "flip"), 10)

    places = set()
    while flips := offered(visit, "flip"):
        (message, custom_id), before = flips[-1], battle(visit)
        flip = page.locator(f'#m{message.id} [data-press="{custom_id}"]')
        await expect(flip).to_be_in_viewport(ratio=1)
        places.add(round((await flip.bounding_box())["y"]))
        await (send(page, "/war flip") if before % 4 > 1 else tap(page, flip))
        await wait(visit, 2)
        assert not offered(visit, "flip") or battle(visit) == before + 1

    assert before >= 9 and len(places) == 1
    await expect(button(page, "rematch")).to_be_in_viewport(ratio=1)
    assert await page.evaluate("document.documentElement.scrollWidth") == 390

    # The bot's own autocomplete, by keyboard, and its private reply.
    await page.locator("#line").focus()
    await page.keyboard.type("/repl")
    await expect(page.locator("#suggestions [role=option]")).to_have_count(1)
    await page.keyboard.press("Tab")
    await expect(page.locator("#line")).to_have_value("/war replay ")
    await page.keyboard.press("Enter")
    await expect(page.locator("#line")).to_have_value(re.compile(r"/war replay \S+ "))
    await page.keyboard.press("Enter")
    await tap(page, page.get_by_role("button", name="Dismiss"))
    await expect(page.locator(".private")).to_have_count(0)

    await send(page, "/war flip now")
    await expect(page.get_by_role("alert")).to_contain_text("no place for")
    await expect(page.locator("#line")).to_have_value("/war flip now")

    # A tournament takes the visitor to their match.
    await page.get_by_role("button", name="New game").tap()
    await tap(page, page.get_by_role("button", name="Tournament A knockout"))
    await until(visit, lambda: offered(visit, "flip"), 10)
    await wait(visit, 2)
    own = re.search(r"table \d", await page.locator(".thread[aria-current]").inner_text())[0]
    await expect(page.locator(".embed")).to_contain_text("amber")
    await expect(button(page, "flip")).to_be_in_viewport(ratio=1)
    await page.locator("#channels .channel").tap()
    await page.locator(".notice .mention", has_not_text=own).tap()
    await expect(page.locator(".thread[aria-current]")).not_to_contain_text(own)


async def test_what_any_bot_might_send_is_shown_and_works(page, visit, world):
    bot, png = world.env.bot, BytesIO()
    Image.new("RGB", (128, 128), "red").save(png, "PNG")
    emoji = await bot.create_application_emoji(name="sample", image=png.getvalue())

    @bot.event
    async def on_interaction(interaction):
        for value in interaction.data.get("values", []):
            await interaction.response.send_message(f"{value} it is", file=discord.File(BytesIO(b"1"), "a b.txt"))

    @bot.tree.context_menu(name="Wave")
    async def wave(interaction: discord.Interaction, user: discord.User):
        view = discord.ui.View(timeout=None)
        view.add_item(discord.ui.Select(options=[discord.SelectOption(label=drink) for drink in ("Tea", "Milk")]))
        view.add_item(discord.ui.Button(label="Off", disabled=True, emoji=emoji))
        embed = discord.Embed(description=f"<img src=x> {user.mention} {emoji} </war flip:1> <t:0:D>")
        await interaction.response.send_message(embed=embed, view=view)

    await bot.tree.sync()
    await visit.begin()

    await page.get_by_role("log").get_by_role("button", name="basil").last.tap()
    await tap(page, page.get_by_role("button", name="Wave"))
    await expect(page.locator(".description")).to_contain_text(re.compile("<img src=x> @basil .*19(69|70)"))
    assert (await page.locator(".description .emoji").bounding_box())["height"] == 22
    await expect(page.get_by_role("button", name="Off")).to_be_disabled()

    await page.locator("#log select").select_option("Milk")
    await expect(page.locator("article").last).to_contain_text("Milk it is")
    async with page.expect_download() as download:
        await page.get_by_role("link", name="a b.txt").tap()
    assert Path(await (await download.value).path()).read_bytes() == b"1"

    await page.get_by_role("button", name="/war flip").tap()
    await expect(page.locator("#line")).to_have_value("/war flip ")

    await bot.get_partial_messageable(world.channel.id).get_partial_message(world.channel.last_message.id).delete()
    await wait(visit, 0.5)
    await expect(page.get_by_text("Milk it is")).to_have_count(0)

    await page.get_by_role("button", name="New game").tap()
    await page.get_by_label("The bot speaks").select_option(label="日本語")
    await expect(page.locator(".description time")).to_contain_text("年")

    await page.get_by_role("button", name="light and dark").tap()
    await page.reload()
    await expect(page.locator("html")).to_have_css("color-scheme", "dark")
