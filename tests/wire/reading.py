"""Reading a message as a player would."""

import itertools
import json
import re
from functools import cache

from bot import engine
from bot.discord_ui.emoji_names import every_emoji

SIGNS = dict(zip(engine.SUITS, "♠♥♦♣", strict=True))
CARDS = {name: f"`{card[:-1]}{SIGNS[card[-1]]}`" for name, (card, _) in every_emoji().items() if "_of_" in name}


def embed(data):
    return data["embeds"][0] if data["embeds"] else {}


def title(message):
    return embed(message.data).get("title", "")


def as_text(markup):
    """Card emoji and clickable commands, as they are written before the bot has their ids."""
    markup = re.sub(r"<:(\w+_of_\w+):\d+>", lambda emoji: CARDS[emoji[1]], markup)
    return re.sub(r"<(/[-\w ]+):\d+>", r"`\1`", markup)


def button_id(data, action):
    ids = (button["custom_id"] for row in data["components"] for button in row["components"])
    return next((custom_id for custom_id in ids if custom_id.startswith(f"war:{action}:")), None)


@cache
def positions(seed, setup):
    """The game after each battle, if nobody interrupts it."""
    return [game for game, _ in engine.replay(engine.Script(seed, engine.Rules(**json.loads(setup)["rules"])))]


def position_shown(saved, data):
    """The battles fought and seats flipped on a live board. Its cards and counts must be those of the seed."""
    if not (flip := button_id(data, "flip")):
        return None
    battles = int(flip.split(":")[3])
    game = positions(saved["seed"], saved["setup"])[battles]
    seats = re.split(r"\n\n|^>", as_text(embed(data)["description"]), flags=re.MULTILINE)[0]
    lines = re.findall(r"^. \*\*.*", seats, re.MULTILINE)
    held = [int(re.search(r"· (\d+)", line)[1]) for line in lines]
    if seats.startswith("#"):
        # A heading has the latest cards, large. In a war they are beside the names as well.
        heading, _, rest = seats.partition("\n")
        seats = rest if "`" in rest else heading
    # With a picture, its description has each seat's latest cards. Without one, the text has the whole round's.
    described = embed(data).get("image", {}).get("description")
    cards = re.findall(r"(\d*)[^\W\d]*([♠♥♦♣])", described or seats)
    for size, cards_down in itertools.product(range(len(game.fighters) or 1), (False, True)):
        for flipped in itertools.combinations(game.fighters, size):
            view = engine.public_view(game._replace(flipped=frozenset(flipped)), cards_down=cards_down)
            faces = [face for seat in view.seats for face in _faces(seat.plays[-1 if described else -4 :])]
            # A crowded board leaves its seats to the picture.
            if cards == faces and held in ([], [seat.held for seat in view.seats]):
                return battles, list(flipped)
    raise AssertionError(f"after {battles} battles the seed does not give {lines} and {described}")


def _faces(plays):
    # Court cards have other letters in other languages, so only their suits are compared.
    return [(card[:-1].strip("JQKA"), SIGNS[card[-1]]) for play in plays for card in play.up]
