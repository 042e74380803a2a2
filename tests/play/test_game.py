"""Two friends, from the challenge to the rematch."""

import re

import discord
import pytest

from bot import art, engine
from bot.engine import Rules
from bot.model.game.war import pace
from tests.play.club import buttons, is_final, refusal, title, words


async def test_a_challenge_pings_only_the_friend_and_states_the_rules_and_fingerprint(club):
    invitation = (await club.say(club.amber, "war challenge", opponent=club.basil)).response

    assert [user.id for user in invitation.message.mentions] == [club.basil.id]
    assert buttons(invitation) == ["Accept", "Decline"]
    assert "all the cards, or most cards after 15 minutes" in words(invitation)
    fingerprint = re.search(r"[0-9a-f]{32}", words(invitation))[0]

    accepted = await club.click(club.basil, "Accept")

    assert title(invitation) == "Round 1" and not invitation.content
    assert buttons(invitation) == ["Flip", "Skip", "Auto", "Predict"]
    deal_id = f"ID {accepted._interaction.id}"
    assert fingerprint not in words(invitation) and deal_id not in words(invitation)
    assert f"{fingerprint} · {deal_id}" in words((await club.say(club.cleo, "war help")).response)


async def test_a_whole_game_by_slash_command_keeps_its_secret_until_the_end(club):
    await club.start(rounds=40)
    while not is_final(club.board()):
        player = club.amber if re.search(r"aiting for amber", words(club.board())) else club.basil
        await club.say(player, "war flip")

    final, public = club.board(), club.channel.history()
    sent = repr(club.env.http_requests)
    await club.assert_seed_agrees(final, club.players, Rules(rounds=40))
    assert (await club.seed_behind(final)).partition(":")[0] not in sent
    assert [message.id for message in public if buttons(message)] == [final.id]
    pinged, *boards = public
    *story, last = map(title, boards)
    assert "continued below" in pinged.content
    assert last == title(final) and story and all("is decided" in heading for heading in story)
    assert "1 win" in words((await club.say(club.cleo, "war leaderboard")).response)


async def test_each_player_sees_their_own_card_at_once_in_one_request(club):
    await club.without_pictures()
    await club.stacked("K 2", "7 3")
    await club.show_up()
    requests = len(club.env.http_requests)

    first = await club.flip(club.amber)

    assert "K♠" in first and "7♥" not in first and "Waiting for basil" in first
    assert len(club.env.http_requests) == requests + 1
    assert "amber takes 2 cards: king beats 7" in await club.flip(club.basil)


async def test_wars_have_their_own_titles_and_colours_and_show_what_was_captured(club):
    await club.stacked("8 2 3 4 J 5 6 7 K 9", "8 A 3 4 J X1 6 7 2 9", jokers=True)
    colours = [club.board().embeds[0].colour]

    assert "tie, 8 against 8" in await club.flip()
    assert title(club.board()) == "Round 1 · ⚔️ WAR!"
    colours.append(club.board().embeds[0].colour)
    assert "I - DE - CLARE - WAR" in await club.flip(club.amber)
    assert "A♥" not in await club.flip(club.basil)
    assert "DOUBLE WAR" in title(club.board())
    colours.append(club.board().embeds[0].colour)
    result = await club.flip()

    assert len(set(colours)) == 3
    assert "takes the war and 18 cards" in result
    assert "from basil: A♥ 3♥ 4♥ Joker 6♥ 7♥" in result and "a joker and an ace" in result


async def test_a_repeated_or_late_click_repaints_and_never_flips_twice(club):
    await club.stacked("K 2 9", "7 3 8")
    board = club.board()
    old_flip = board.components[0].children[0].custom_id

    assert await club.flip(club.amber) == await club.flip(club.amber)
    settled = await club.flip(club.basil)
    club.env.backend.get_message(club.channel.id, board.id).components[0]["components"][0]["custom_id"] = old_flip

    assert await club.flip(club.basil) == settled


async def test_the_ending_explains_a_hand_too_short_for_war(club):
    await club.stacked("8 2 3", "8 4 5 6 7")

    await club.flip()
    await club.wait(3)

    assert title(club.board()) == "🏆 basil wins!"
    assert "amber had too few cards to finish a war" in words(club.board())
    assert "amber has 2 cards, and a war takes 4" in await club.last_round()


async def test_a_draw_is_recorded_for_both(club):
    await club.stacked("8 2", "8 3")
    await club.flip()
    await club.wait(3)

    assert title(club.board()) == "Draw"
    assert "0 wins · 0 losses · 1 draw" in words((await club.say(club.basil, "war stats")).response)


async def test_status_brings_the_board_down_without_flipping(club):
    await club.start()
    old = club.board()

    said = words(old)
    new = (await club.say(club.cleo, "war status")).response

    assert words(new) == said and new.id != old.id
    newer = (await club.say(club.cleo, "war status")).response
    # The first was the challenge, so basil's notification leads to it.
    assert [message.id for message in club.channel.history()] == [old.id, newer.id]


async def test_a_forfeit_needs_a_private_confirmation(club):
    await club.start()

    question = (await club.say(club.amber, "war forfeit")).response
    assert question.ephemeral and not is_final(club.board())
    await club.amber.click(question, label="Cancel")
    assert "Nothing has changed" in words(question) and not buttons(question) and not is_final(club.board())
    await club.amber.click((await club.say(club.amber, "war forfeit")).response, label="Confirm")

    assert title(club.board()) == "🏆 basil wins!" and "amber forfeits" in words(club.board())


async def test_a_rematch_is_a_new_invitation_that_a_second_rematch_click_accepts(club):
    await club.start(jokers=True)
    await club.forfeit(club.amber)
    first = club.board()

    offer = (await club.click(club.basil, "Rematch")).response
    assert offer.content == club.amber.mention and "jokers" in words(offer)
    assert engine.fingerprint(await club.seed_behind(first)) not in words(offer)
    assert "yours" in refusal(await club.click(club.basil, "Rematch"))
    await club.click(club.amber, "Rematch")

    assert title(club.board()) == "Round 1" and "🔵 amber" in words(club.board())
    assert "continued below" in words(offer) and not buttons(offer)


async def test_refusals_are_one_private_sentence_with_a_next_step(club):
    stranger = club.guild.add_member(club.env.create_user("other", bot=True))
    for command in ("war flip", "war status", "war forfeit"):
        assert "/war challenge" in refusal(await club.say(club.amber, command))
    assert "yourself" in refusal(await club.say(club.amber, "war challenge", opponent=club.amber))
    assert "Other bots" in refusal(await club.say(club.amber, "war challenge", opponent=stranger))
    assert "twice" in refusal(await club.say(club.amber, "war challenge", opponent=club.dex, opponent2=club.dex))

    await club.start()
    assert "no card to play" in refusal(await club.say(club.cleo, "war flip"))
    assert "not playing" in refusal(await club.click(club.cleo, "Auto"))


async def test_an_unexpected_error_is_logged_and_answered(club, monkeypatch, logged_errors):
    await club.start()
    monkeypatch.setattr(pace, "flip", lambda *_, **__: 1 / 0)

    assert "went wrong" in refusal(await club.click(club.amber, "Flip"))
    assert logged_errors.pop().exc_info[0] is ZeroDivisionError


@pytest.mark.parametrize("nick", ["@everyone <@1234567>", "[a](http://b.c) **x** ||y||", "# > - `z`\u202e"])
async def test_a_nickname_shows_literally_and_pings_nobody(club, nick):
    rogue = club.member("rogue", nick=nick)

    final = await club.beat(rogue, club.basil)

    shown = re.fullmatch(r"🏆 (.*) wins!", title(final))[1]
    assert re.sub(r"\\(.)", r"\1", shown) == nick.replace("\u202e", "")
    assert not re.search(r"[@<\[*|`#:]", re.sub(r"\\.", "", shown))
    assert not final.mention_everyone and not final.mentions


async def test_boards_carry_a_picture_with_alt_text_and_the_last_its_winner(club):
    await club.stacked("K 2", "7 3")
    await club.show_up()
    await club.flip(club.amber)
    assert "amber shows K♠" in club.board().attachments[0].description

    await club.forfeit(club.amber)

    assert "First place: basil" in club.board().attachments[0].description
    assert club.board().embeds[0].image.url


async def test_the_game_goes_on_in_words_if_drawing_fails(club, monkeypatch, logged_errors):
    await club.stacked("K 2", "7 3")
    await club.show_up()
    monkeypatch.setattr(art, "draw_table", lambda *_: 1 / 0)

    assert "K♠" in await club.flip(club.amber)
    assert not club.board().attachments and not club.board().embeds[0].image.url
    assert "could not be drawn" in logged_errors.pop().getMessage()


async def test_without_attach_files_the_game_is_in_words(club):
    muted = {club.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    channel = club.guild.create_text_channel("plain", overwrites=muted)

    await club.start(channel=channel)

    assert title(club.board(channel)) == "Round 1" and not club.board(channel).attachments
