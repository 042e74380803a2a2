"""A wire-level Discord stand-in (REST + gateway) on 127.0.0.1 for unmodified discord.py bots.

    async with StandIn() as discord:
        alice, bob = User("alice", manage_guild=True), User("bob", locale="fr", nick="Bobby")
        channel = discord.channel("general")
        bot = await discord.launch("-m", "bot", cwd=folder)   # DISCORD_TOKEN is set to a dummy
        reply = await discord.slash(alice, channel, "war challenge", opponent=bob)
        flip = await discord.click(bob, reply.message, "Flip")
        print(flip.latency, flip.message.data["embeds"], list(flip.message.files), bot.output)
        await discord.stop(kill=True)                         # crash; launch() again for the same world

Interactions return at the bot's acknowledgement, raise TimeoutError after 3 s without one, and may overlap;
`until` waits for later edits. `StandIn` has the rest:

    places     guild, channel, thread, role, allow, deny, archive, delete, remove_bot, add_bot
    people     slash, autocomplete, click, press
    processes  launch, run, stop, connected
    faults     fail, drop, hold, slow, lag, rate_limit, block, ban_as_json, calm, expire_tokens, drop_gateway,
               refuse_gateway, reject_token, date_errors
    limits     buckets.resize, buckets.refill
    records    messages, messages_in, commands, requests, errors, undocumented, counts, logins, intents

Faults pick requests with a glob over "METHOD /path", such as "POST /interactions/*" (first responses),
"PATCH /webhooks/*" (edits by interaction token) or "PATCH /channels/*" (edits by bot token). To reorder two answers:

    held = discord.hold("POST /interactions/*")
    first = asyncio.create_task(discord.click(alice, board, "Flip"))
    await held.reached()
    await discord.click(bob, board, "Flip")
    held.release()
    await first

Denying View Channel hides a channel's details from the gateway. `guild.requires_2fa` refuses roles with 60003.

For load, `StandIn(record=False)` keeps no history, files, callback data or request log.

It follows Discord's documentation and has never been compared with Discord itself. Not modelled: selects, modals,
Components V2, message events, who may see a command, permissions on requests by interaction token, and the 5 s between
IDENTIFYs. The loopback guard is an audit hook, so it cannot see sockets opened in C (uvloop, c-ares).
"""

from .faults import Fault
from .models import (
    DEFER,
    DEFER_UPDATE,
    REPLY,
    TOKEN_PREFIX,
    UPDATE,
    Channel,
    Guild,
    Message,
    Permission,
    Response,
    User,
)
from .process import Bot
from .standin import StandIn

__all__ = [
    "DEFER",
    "DEFER_UPDATE",
    "REPLY",
    "TOKEN_PREFIX",
    "UPDATE",
    "Bot",
    "Channel",
    "Fault",
    "Guild",
    "Message",
    "Permission",
    "Response",
    "StandIn",
    "User",
]
