"""How the table feels: a calm board, tips, emoji, the ending, and nobody missing their game."""

import re

import pytest

from bot import art
from tests.play.club import buttons, is_final, refusal, title, words

PEACE = ("K 2 J 4 9 6", "2 Q 3 10 5 8")


def description(club):
    return club.board().embeds[0].description


@pytest.mark.emoji
@pytest.mark.parametrize(("seats", "pictures"), [(2, True), (4, True), (3, False)])
async def test_ordinary_rounds_have_one_height_and_no_hex(club, seats, pictures):
    await club.say(club.amber, "war-admin settings", pictures=pictures)
    await club.start(*club.players[:seats])
    heights = []
    while len(heights) < 70:
        for player in club.players[:seats]:
            await club.say(player, "war flip")
            board = club.board()
            if re.fullmatch(r"Round (?!1$)\d+", title(board)) and "💀" not in words(board) and not is_final(board):
                heights.append(description(club).count("\n"))
                assert not re.search("[0-9a-f]{12}", re.sub("<[^>]+>", "", words(board)))

    assert len(set(heights)) == 1


async def test_the_last_result_stays_until_the_next_is_settled(club):
    await club.stacked(*PEACE)
    await club.flip()

    assert "Last round, amber took 2: king beat 2" in await club.flip(club.basil)
    settled = await club.flip(club.amber)
    assert "basil takes 2 cards: queen beats 2" in settled and "king" not in settled and "Pot" not in settled


async def test_the_pot_is_counted_only_while_a_war_is_undecided(club):
    await club.without_pictures()
    await club.stacked("8 2 3 4 K 9", "8 5 6 7 9 2")

    assert "Pot: 2" in await club.flip()
    assert "Pot" not in await club.flip()


async def test_a_first_game_points_out_skip_and_a_waiting_player_learns_to_hurry(club):
    await club.stacked(*PEACE)
    assert "Tip: Skip jumps" in await club.flip()
    assert "Flip again" not in await club.flip(club.amber)
    await club.wait(5)
    assert "Waiting for basil. amber: Flip again to hurry." in words(club.board())
    await club.forfeit(club.amber)

    await club.stacked(*PEACE)

    assert "Tip" not in await club.flip()


async def test_commands_in_messages_are_clickable_and_names_cannot_pass_for_them(club):
    [war] = [command for command in await club.env.bot.tree.fetch_commands() if command.name == "war"]
    joker = club.member("joker", nick="`/war forfeit`")

    assert f"</war challenge:{war.id}>" in refusal(await club.say(club.amber, "war flip"))
    assert "</war forfeit" not in words((await club.say(joker, "war stats")).response)


@pytest.mark.emoji
async def test_cards_are_our_emoji_in_the_tables_language(club):
    await club.say(club.amber, "war-admin settings", language="de", pictures=False)
    await club.stacked("Q 2", "10 3", guests=[club.bot])

    await club.amber.click(club.last(), label="Aufdecken")

    ids = {emoji.name: emoji.id for emoji in await club.env.bot.fetch_application_emojis()}
    assert re.findall(r"<:(\w+):(\d+)>", club.last().embeds[0].description) == [
        (name, str(ids[name])) for name in ("queen_of_spades_d", "ten_of_hearts")
    ]


@pytest.mark.emoji
async def test_with_pictures_off_the_emoji_board_uploads_nothing(club):
    await club.say(club.amber, "war-admin settings", pictures=False)
    await club.stacked("K", "7")
    await club.show_up()
    await club.flip(club.amber)
    assert re.match(r"# 🔵<:king_of_spades:\d+>\s🔶<:face_down:", description(club))

    await club.flip(club.basil)

    assert re.match(r"# 👑<:king_of_spades:\d+>\s🔶<:seven_of_hearts", description(club))
    assert not [request for request in club.env.http_requests if "attachment://" in repr(request)]


async def test_the_picture_has_names_or_usernames_where_it_cannot_draw_them(club, monkeypatch):
    drawn, draw = [], art.draw_table
    monkeypatch.setattr(art, "draw_table", lambda view, faces, names: drawn.append(names) or draw(view, faces, names))

    await club.start(club.member("zoe", nick="Zoë"), club.member("taro", nick="علي"), club.bot)

    assert drawn[-1] == ("Zoë", "taro", "Warbot")


async def test_a_rematch_keeps_everyones_side_whoever_asks(club):
    await club.start(*club.players[:3])
    for player in (club.amber, club.basil):
        await club.forfeit(player)

    offer = (await club.click(club.cleo, "Rematch")).response
    assert "cleo wants a rematch" in title(offer)
    for player in (club.basil, club.amber):
        await club.click(player, "Accept")

    assert re.findall(r"^[🔵🔶🟩] (\w+)", words(club.board()), re.MULTILINE) == ["amber", "basil", "cleo"]


async def test_a_late_click_where_flip_was_lands_on_nothing(club):
    final = await club.beat(club.amber, club.basil)

    assert final.components[0].children[0].disabled and buttons(final) == ["Replay", "Rematch"]


async def test_an_ordinary_game_has_no_highlights(club):
    await club.stacked("K 2 Q J", "3 A 4 5", rounds=4)

    *_, after_the_seats = (await club.finish()).embeds[0].description.split("\n\n")
    assert after_the_seats == "📊 This season: **amber**\u00a0▲\u00a0#1\n🏅 **amber** earns 🌱\u00a0First\u00a0Win"


async def test_a_seat_that_forfeits_in_mid_war_is_not_crowned_and_earns_nothing_for_it(club):
    await club.stacked("8 2 3 4 A 9", "8 5 6 7 9 2", "3 4 5", rounds=2)
    await club.flip(*club.players[:3])
    await club.forfeit(club.amber)

    board = await club.flip(club.basil)
    assert "👑" not in board and "amber has forfeited, so the pot of 11 cards leaves play" in board
    assert "already out" in refusal(await club.click(club.amber, "Flip"))
    assert "no card to play" in refusal(await club.say(club.amber, "war flip"))

    await club.finish()
    stats = words((await club.say(club.amber, "war stats")).response)
    assert "1 loss" in stats and "Wars won" not in stats and "Biggest pot" not in stats


async def test_when_an_open_table_starts_those_who_joined_earlier_are_pinged(club):
    await club.say(club.amber, "war open", players=3)
    await club.click(club.basil, "Join")
    await club.dex.send(club.channel, "anyone seen my keys?")

    await club.wait(31)
    await club.click(club.cleo, "Join")

    *_, chat, board = club.channel.history()
    assert "keys" in chat.content and title(board) == "Round 1"
    assert {club.amber.id, club.basil.id} <= {user.id for user in board.mentions}


async def test_challenge_to_war_is_in_a_members_menu(club):
    invitation = (await club.amber.context_menu(club.channel, "Challenge to War", club.basil)).response
    assert invitation.content == club.basil.mention

    assert title((await club.click(club.basil, "Accept")).response) == "Round 1"
    assert "yourself" in refusal(await club.cleo.context_menu(club.channel, "Challenge to War", club.cleo))
