"""Playing a visit by button ids, so that these tests do not depend on the bot's wording."""

from bot.demo.others import buttons_of


def offered(visit, action):
    """Each message that has this button, with the button's id."""
    messages = (message for messages in visit.messages.values() for message in messages)
    return [(m, custom_id) for m in messages for custom_id in buttons_of(m) if custom_id.startswith(f"war:{action}:")]


def battle(visit):
    return int(offered(visit, "flip")[-1][1].rpartition(":")[2])


async def press(visit, action):
    message, custom_id = offered(visit, action)[-1]
    await visit.press(message.id, custom_id)


async def wait(visit, seconds):
    for _ in range(int(seconds * 2)):
        await visit.tick(0.5)


async def until(visit, condition, seconds=600):
    for _ in range(seconds * 2):
        if condition():
            return
        await visit.tick(0.5)
    raise AssertionError("it never happened")


async def start(visit, name):
    await visit.start(name)
    await until(visit, lambda: offered(visit, "flip"), 10)
