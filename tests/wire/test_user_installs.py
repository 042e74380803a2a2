"""Places that the bot is not in, where it can only answer."""

from tests.standin import User
from tests.wire.audit import check_finished
from tests.wire.reading import title


def bot_token_requests(wire):
    return [path for _, path, _ in wire.discord.requests if path.startswith("/channels")]


async def test_a_group_dm_plays_by_buttons_alone(wire):
    wire.speed_up_auto()
    await wire.launch()
    discord = wire.discord
    played, quit_early, quit_late, left = [
        await wire.table(discord.channel("friends", "private"), wars=1) for _ in range(4)
    ]
    await played.play_out()
    assert (await check_finished(played)).ending == "wars"
    await (await quit_early.ask_to_forfeit())()
    assert (await check_finished(quit_early)).winner == 1
    assert len(quit_early.boards) == 1

    # A restart loses the tokens, as 15 minutes would, and with them every means to edit.
    await left.auto()
    await discord.stop()
    await wire.launch()
    await (await quit_late.ask_to_forfeit(1))()
    await quit_late.level()
    assert f"{quit_late.players[0].name} wins" in title(quit_late.board)

    await wire.until(lambda: left.over)
    assert not left.is_level()
    await left.click(left.players[1], "flip")
    await check_finished(left)
    assert not bot_token_requests(wire)
    assert not discord.errors


async def test_a_deletion_takes_the_id_of_a_shared_dm_and_leaves_the_opponents_result(wire):
    await wire.launch()
    discord, (leaver, friend) = wire.discord, wire.people(2)
    dm, server = discord.channel("friends", "private"), discord.channel("lax", guild=discord.guild(has_bot=False))
    for channel in (dm, server):
        await (await wire.table(channel, players=[leaver, friend], rounds=1)).play_out()
    await wire.invite(friend, dm, "war challenge", opponent=leaver)

    panel = await wire.shown(await discord.slash(leaver, dm, "war privacy"))
    await discord.press(leaver, panel, "war:confirm-delete")

    await wire.until(lambda: not wire.rows("SELECT 1 FROM users WHERE id = ?", leaver.id))
    with wire.connect() as db:
        everything = "".join(db.iterdump())
    assert str(dm.id) not in everything and str(server.id) in everything
    assert wire.value("SELECT count(*) FROM results WHERE user_id = ?", friend.id) == 2


async def test_a_server_without_the_bot_plays_unless_it_hides_replies(wire):
    await wire.launch()
    discord, (host, guest) = wire.discord, wire.people(2)
    strict = discord.channel("strict", guild=discord.guild(has_bot=False, external_apps=False))
    refusal = await wire.told(await discord.slash(host, strict, "war challenge", opponent=guest))
    assert f"https://discord.com/oauth2/authorize?client_id={discord.me.id}" in refusal
    assert not wire.rows("SELECT * FROM invitations")

    table = await wire.table(discord.channel("lax", guild=discord.guild(has_bot=False)), rounds=2)
    await table.play_out()
    await check_finished(table)
    assert not bot_token_requests(wire)


async def test_an_app_added_without_its_bot_is_a_server_without_the_bot(wire):
    await wire.launch()
    discord, admin = wire.discord, User("admin", manage_guild=True)
    channel = discord.channel("general", guild=discord.guild(has_bot=False, has_commands=True, external_apps=False))
    link = f"https://discord.com/oauth2/authorize?client_id={discord.me.id}"
    for command in ("war tournament", "war-admin settings"):
        refusal = await wire.told(await discord.slash(admin, channel, command))
        assert "my commands but not me" in refusal and link in refusal

    table = await wire.table(channel, rounds=1)
    await table.play_out()
    await check_finished(table)

    [hint] = [message.data["content"] for message in discord.messages_in(channel) if "unranked" in str(message.data)]
    assert link in hint
    assert not wire.rows("SELECT * FROM guilds") and not wire.rows("SELECT * FROM results WHERE ranked")
    assert not bot_token_requests(wire)


async def test_a_late_accept_in_a_group_dm_pings_the_host_and_leaves_no_open_invitation(wire):
    await wire.launch()
    (host, guest), channel = wire.people(2), wire.discord.channel("friends", "private")
    number, invitation = await wire.invite(host, channel, "war challenge", opponent=guest)
    # That loses the invitation's token, as 15 minutes would.
    await wire.discord.stop()
    await wire.launch()

    await wire.discord.press(guest, invitation, f"war:accept:{number}")

    await wire.until(lambda: "continued below" in invitation.data["content"])
    _, board = wire.discord.messages_in(channel)
    assert host.id in board.data["content"] and title(board) == "Round 1" and not invitation.buttons
