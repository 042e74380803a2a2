"""Rate limits of a few seconds, which are common, and bans: each is waited out wherever that can be afforded."""

import pytest

from tests.standin import DEFER
from tests.wire.driver import PATIENCE, TOKEN_EDIT

SECONDS = 0.3


@pytest.fixture
def wire(wire):
    """A limit of `SECONDS` then stands for one that is too long for every request to sit out."""
    defaults = "bot.discord_ui.delivery.rate_limits.RateLimits.__init__.__kwdefaults__"
    wire.change(f"{defaults}['longest_wait'] = bot.cli.connecting.LIMIT_SECONDS = 0.2")
    return wire


async def test_limits_at_login_at_the_gateway_and_on_the_first_registration_only_delay_the_start(wire):
    discord = wire.discord
    # The bot logs in twice: once to see that Discord can be reached, and then for good.
    limits = [discord.rate_limit("GET /users/@me", SECONDS, times=1), discord.slow("GET /users/@me", 0)]
    for pattern in ("GET /users/@me", "GET /gateway/bot", "PUT */commands"):
        limits.append(discord.rate_limit(pattern, SECONDS, times=2, code=40062))
    limits.append(discord.fail("PUT */commands", 503))
    wire.change("bot.discord_ui.registration.OUTAGE_SECONDS = 0.1")

    bot = await wire.launch()

    assert [limit.hits for limit in limits] == [1, 1, 2, 2, 2, 1] and bot.output.count("Invite the bot") == 1
    await (await wire.table(rounds=1)).play_out()


@pytest.mark.parametrize("form", ["page", "JSON"])
async def test_a_ban_at_start_is_waited_out(wire, form):
    discord = wire.discord
    if form == "JSON":
        # This one begins between the two logins.
        discord.slow("*", 0, times=2)
    ban = discord.block("*", 429, retry_after=1) if form == "page" else discord.ban_as_json(retry_after=1)
    bot = await discord.start("changed.py", **wire.options())
    await wire.until(lambda: "banned this machine's address" in bot.output and "tries again in 1 s" in bot.output)

    ban.release()

    await discord.connected(PATIENCE)
    assert bot.returncode is None and discord.logins == [("identify", 0)]


async def test_a_deferred_answer_and_a_thread_wait_for_their_limits(wire):
    discord, [player] = wire.discord, wire.people(1)
    wire.change("bot.discord_ui.delivery.reply.DEFER_AFTER_SECONDS = 0.1")
    await wire.launch()
    busy = await wire.table(rounds=1)
    limits = [discord.rate_limit(each, SECONDS, times=1) for each in ("POST */threads", TOKEN_EDIT)]

    response = await discord.slash(player, busy.channel, "war challenge", opponent=discord.me)

    await wire.shown(response)
    assert response.type == DEFER and len(busy.channel.threads) == 1 and [each.hits for each in limits] == [1, 1]
    assert "did not reach Discord" not in wire.log
