"""A throwaway bot for the stand-in's own tests. Its arguments, if any, are a shard count and its shard ids."""

import io
import json
import os
import sys

import discord
from discord.http import Route, handle_message_parameters

count, *ids = [int(argument) for argument in sys.argv[1:]] or [None]
client = discord.AutoShardedClient(intents=discord.Intents(guilds=True), shard_count=count, shard_ids=ids or None)
tree = discord.app_commands.CommandTree(client)


@tree.command()
async def call(interaction: discord.Interaction, method: str, path: str, body: str, upload: bool) -> None:
    """Make any request, and report Discord's error code or 0."""
    await interaction.response.defer(ephemeral=True)
    route, payload = Route(method, path.replace("TOKEN", interaction.token)), json.loads(body)
    try:
        if upload:
            form = handle_message_parameters(file=discord.File(io.BytesIO(b"x"), "x.png"))
            await client.http.request(route, form=form.multipart, files=form.files)
        else:
            await client.http.request(route, json=payload)
        code = 0
    except discord.HTTPException as error:
        code = error.code
    await interaction.edit_original_response(content=str(code))


@tree.command()
async def say(interaction: discord.Interaction, text: str, allow: discord.User | None, defer: bool = False) -> None:
    """Answer with text that may ping one user."""
    mentions = discord.AllowedMentions(everyone=False, roles=False, users=[allow] if allow else False)
    if defer:
        await interaction.response.defer()
        await interaction.followup.send(text, allowed_mentions=mentions)
    else:
        await interaction.response.send_message(text, allowed_mentions=mentions)


@tree.command()
async def where(interaction: discord.Interaction) -> None:
    """Report what this process sees."""
    seen = {"pid": os.getpid(), "guilds": sorted(guild.name for guild in client.guilds)}
    await interaction.response.send_message(json.dumps(seen | {"attach": interaction.app_permissions.attach_files}))


@tree.command()
async def sees(interaction: discord.Interaction) -> None:
    """Report whether the cached channel is open to the asker."""
    await interaction.response.send_message(str(interaction.channel.permissions_for(interaction.user).view_channel))


client.setup_hook = tree.sync
client.run(os.environ["DISCORD_TOKEN"])
