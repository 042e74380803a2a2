import json
from urllib.parse import urlsplit

import aiohttp
import pytest

from bot.demo.server import PortInUse, serve


@pytest.fixture
async def http(url):
    async with aiohttp.ClientSession(url) as session:
        yield session


async def test_the_page_may_load_nothing_from_outside(http, url):
    page = await http.get("/")

    assert url.startswith("http://127.0.0.1:")
    assert page.status == 200 and "default-src 'self'" in page.headers["Content-Security-Policy"]
    for path in ("/..%2Fserver.py", "/attachments/1/2/table.png", "/emoji/ace"):
        assert (await http.get(path)).status == 404


async def test_other_sites_are_refused(http, visit):
    for headers, status in (
        ({"Host": "other.test"}, 403),
        ({"Host": "localhost.other.test"}, 403),
        ({"Origin": "http://other.test"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Content-Type": "text/plain"}, 415),
    ):
        assert (await http.post("/do/start", json={"name": "duel"}, headers=headers)).status == status
    assert (await http.get("/events", headers={"Host": "other.test"})).status == 403
    assert not visit.commands_used


async def test_bad_input_gets_a_reason(http, visit):
    here, chat = str(visit.world.channel.id), str(visit.world.channel.last_message.id)
    for action, body, reason in (
        ("send", [], "Send a JSON object."),
        ("send", {"channel": "x", "line": "hi"}, "Give channel as an id."),
        ("send", {"channel": "1", "line": "hi"}, "There is no such channel."),
        ("send", {"channel": here, "line": "\ud800"}, "Give line as text."),
        ("send", {"channel": here, "line": "a" * 2001}, "A message has 1 to 2000 characters."),
        ("sit", {"user": str(visit.backstage.bot.id)}, "The bot's seat cannot be taken."),
        ("use", {"channel": here, "command": "Wave", "user": str(visit.seat.id)}, "No application command named"),
        ("dismiss", {"message": chat}, "Only a private reply can be dismissed."),
        ("speak", {"language": "xx"}, "The languages are "),
        ("start", {"name": "chess"}, "The starts are duel, tactics, daily"),
    ):
        answer = await http.post(f"/do/{action}", json=body)
        assert answer.status == 400 and (await answer.text()).startswith(reason)


async def test_a_private_reply_reaches_only_its_own_seat(http, visit):
    async def shown():
        async with http.get("/events") as events:
            view = json.loads((await events.content.readline()).removeprefix(b"data: "))
        return [message[1]["class"] for message in view["channels"][0]["messages"]]

    await visit.send(visit.world.channel.id, "/war flip")
    assert "message private" in await shown()

    await visit.sit(visit.world.players[1].id)
    assert "message private" not in await shown()


async def test_a_port_in_use_is_reported(visit, url):
    with pytest.raises(PortInUse):
        async with serve(visit, urlsplit(url).port):
            pass
