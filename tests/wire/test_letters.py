"""One server's trouble with its posts holds up no other server."""

from tests.wire.driver import PATIENCE


def podiums(discord, channel):
    return [m.data["embeds"][0]["title"] for m in discord.messages_in(channel) if "is over" in str(m.data["embeds"])]


def end_seasons(wire, channel, *seasons):
    for season in seasons:
        wire.write(
            "INSERT INTO outbox (kind, body, channel_id, guild_id, shard_key) VALUES ('SeasonOver', ?, ?, ?, 0)",
            *(f'{{"season": {season}}}', channel.id, channel.guild.id),
        )


async def test_a_post_that_hangs_holds_up_only_its_own_channels_later_ones(wire):
    discord = wire.discord
    stuck, other = (discord.channel("results", guild=discord.guild()) for _ in range(2))
    wire.change("bot.app.OUTBOX_SECONDS = 0.05", "bot.runtime.outbox.TRY_SECONDS = 3600")
    await wire.launch()
    hang = discord.hold(f"POST /channels/{stuck.id}/messages")
    end_seasons(wire, stuck, 1, 2)
    await hang.reached(seconds=PATIENCE)

    end_seasons(wire, other, 1)

    await wire.until(lambda: podiums(discord, other))
    assert not podiums(discord, stuck)
    hang.release()
    await wire.until(lambda: podiums(discord, stuck) == ["👑 Season 1 is over", "👑 Season 2 is over"])


async def test_a_try_that_is_cancelled_in_a_global_limit_is_made_again_and_blocks_nothing(wire):
    discord, channel = wire.discord, wire.discord.channel("results")
    wire.change("bot.app.OUTBOX_SECONDS = 0.05", "bot.runtime.outbox.TRY_SECONDS = 1")
    await wire.launch()
    discord.rate_limit(f"POST /channels/{channel.id}/messages", 1.5, times=1, is_global=True)

    end_seasons(wire, channel, 1)

    await wire.until(lambda: podiums(discord, channel))
    assert "had no answer" in wire.log


async def test_a_role_that_is_being_given_as_its_champion_deletes_their_data_is_taken_back(wire):
    discord, role, channel = wire.discord, wire.discord.role(), wire.discord.channel("results")
    wire.change("bot.app.OUTBOX_SECONDS = 0.05")
    await wire.launch()
    table = await wire.table(rounds=1)
    await table.play_out()
    winner = wire.value("SELECT user_id FROM results WHERE verdict = 'win'")
    [champion] = [player for player in table.players if int(player.id) == winner]
    giving = discord.hold("PUT */roles/*")
    wire.write("UPDATE guilds SET season = 2, champion_role = ?", role)
    query = "INSERT INTO outbox (kind, channel_id, guild_id, shard_key) VALUES ('PassRole', ?, ?, 0)"
    wire.write(query, channel.id, discord.guild_id)
    await giving.reached(seconds=PATIENCE)

    panel = await wire.shown(await discord.slash(champion, channel, "war privacy"))
    await discord.press(champion, panel, "war:confirm-delete")
    # A later letter has been and gone, so the one that takes the role back has had its turn too.
    end_seasons(wire, later := discord.channel("later"), 1)
    await wire.until(lambda: podiums(discord, later))
    giving.release()

    await wire.until(lambda: not wire.rows("SELECT 1 FROM outbox"))
    assert [method for method, path, _ in discord.requests if "/roles/" in path] == ["PUT", "DELETE"]
    assert not discord.home.roles[role]
