"""Names, wherever they are shown."""

from tests.play.club import title, words


async def test_an_ordinary_username_has_no_backslashes(club):
    assert title(await club.beat(club.member("john_doe.99"), club.basil)) == "🏆 john_doe.99 wins!"


async def test_two_people_with_one_nickname_are_told_apart(club):
    first, second = (club.member(name, nick="Sam") for name in ("sam1", "sam2"))
    invitation = (await club.say(first, "war challenge", opponent=second)).response
    shown = [words(invitation)]
    await club.click(second, "Accept")
    await club.restart()
    await club.forfeit(second)

    shown += [words(club.board())]
    await club.beat(first, second)
    shown += [await club.leaderboard()]
    shown += [words((await club.say(first, "war stats", versus=second)).response)]
    shown += [words((await club.click(first, "Replay")).response)]

    for text in shown:
        assert "Sam (sam1)" in text and "Sam (sam2)" in text
    assert "Won against Sam (sam2)" in words((await club.say(first, "war history")).response)


async def test_a_nickname_that_shows_nothing_gives_way_to_the_username(club):
    assert title(await club.beat(club.member("ghost", nick="\u3164"), club.basil)) == "🏆 ghost wins!"


async def test_a_renamed_persons_next_command_updates_their_name(club):
    renamed = club.member("renamed", nick="Old")
    await club.beat(renamed, club.basil)
    await club.start(renamed, club.basil)
    club.env.backend.get_member(club.guild.id, renamed.id).nick = "New"

    board = (await club.say(renamed, "war flip")).response

    for text in (words(board), await club.leaderboard(), words((await club.say(club.basil, "war stats")).response)):
        assert "New" in text and "Old" not in text


async def test_a_command_from_a_stranger_stores_nothing_about_them(club):
    await club.leaderboard(club.cleo)

    assert "cleo" not in await club.every_value()
