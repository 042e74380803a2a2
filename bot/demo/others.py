"""The players whose seats the visitor has not taken. They know only what the messages show, and go by button ids."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

import discord
from simcord import MemberActor

ANSWER_SECONDS = (0.8, 2.2)
"""The range of a player's pause before accepting or joining."""
MENU_SECONDS = (8.0, 10.0)
"""The longer pause before accepting or joining, while the visitor may still want the invitation's menu of modes."""
LOOK_SECONDS = (2.6, 3.4)
"""How long a battle's result is left to be read. From 5 seconds on, a Flip could turn the visitor's card for them."""
FOLLOW_SECONDS = (0.3, 0.7)
"""The pause before a player moves, once the visitor has moved."""
PREDICT_SECONDS = (3.0, 20.0)
"""The pause before somebody who is watching predicts the winner."""

_BUTTON = re.compile(r"war:([-a-z]+):([0-9]+)(?::.*)?")


class Press(NamedTuple):
    player: MemberActor
    message: discord.Message
    custom_id: str


@dataclass
class Plan:
    custom_id: str
    due: float
    done: bool = False


@dataclass
class Offer:
    """An invitation or a game in progress, and what the players mean to do about it."""

    message: discord.Message
    buttons: dict[str, str] = field(default_factory=dict)
    """The ids of the message's buttons, by action."""
    named: set[int] = field(default_factory=set)
    plans: dict[int, Plan] = field(default_factory=dict)
    visitor_pressed: str = ""
    to_skip: set[int] = field(default_factory=set)
    """The players who have yet to press Skip after the visitor did."""
    unattended: bool = False
    """Whether the visitor is on auto or has forfeited, so that the others skip from war to war."""
    is_undecided: bool = False
    """Whether the visitor gave this invitation no mode, and has not yet used its menu."""
    starts_itself: bool = False


class Others:
    def __init__(self, players: Sequence[MemberActor], chance: Random) -> None:
        self._players, self._chance = players, chance
        self._offers: dict[int, Offer] = {}
        """The offers by the number in their buttons' ids, which stays the same when a board is posted anew."""

    def look(self, messages: Iterable[discord.Message]) -> None:
        """Read the offers from all the messages on show. Each channel's messages must come oldest first."""
        offers = {}
        for message in messages:
            found = [match for custom_id in buttons_of(message) if (match := _BUTTON.fullmatch(custom_id))]
            buttons = {match[1]: match[0] for match in found}
            numbers = [
                int(match[2])
                for match in found
                if match[1] in ("accept", "join", "check-in", "flip", "pick", "predict")
            ]
            if numbers and not message.flags.ephemeral:
                offer = offers[numbers[0]] = self._offers.get(numbers[0]) or Offer(message)
                offer.message, offer.buttons = message, buttons
                offer.named = {player.id for player in self._players if _is_named_in(message, player)}
        self._offers = offers

    def flip_in(self, channel_id: int) -> str | None:
        """The id of the button that a typed flip in this channel stands for."""
        here = (offer for offer in self._offers.values() if offer.message.channel.id == channel_id)
        return next((offer.buttons["flip"] for offer in here if "flip" in offer.buttons), None)

    def seats_in(self, channel_id: int, player: MemberActor) -> bool:
        """Whether a live game in this channel has this player."""
        here = (offer for offer in self._offers.values() if offer.message.channel.id == channel_id)
        return any({"flip", "pick", "predict"} & offer.buttons.keys() and player.id in offer.named for offer in here)

    def start_when_all_have_joined(self, message_id: int) -> None:
        for offer in self._offers.values():
            offer.starts_itself |= offer.message.id == message_id

    def leave_time_for_menu(self, message_id: int, is_wanted: bool) -> None:
        for offer in self._offers.values():
            if offer.message.id == message_id and "mode" in offer.buttons:
                offer.is_undecided, offer.plans = is_wanted, {}

    def follow(self, visitor: MemberActor, custom_id: str, now: float) -> None:
        """Keep up with the visitor, who has pressed this button. Call it after `look` has seen the outcome."""
        match = _BUTTON.fullmatch(custom_id)
        if not match or not (offer := self._offers.get(int(match[2]))) or visitor.id not in offer.named:
            return
        if match[1] == "pick":
            # A plan to pick is stored under one id for each round: that of the last button, High.
            custom_id = f"{custom_id.rpartition(':')[0]}:H"
        # If the visitor changes seats, the seat that they leave must not press the same button again.
        if match[1] in ("flip", "pick", "skip", "accept", "join"):
            offer.plans[visitor.id] = Plan(custom_id, now, done=True)
        match match[1]:
            case "flip":
                offer.unattended, offer.to_skip = False, set()
            case "skip":
                offer.unattended, offer.to_skip = False, offer.named - {visitor.id}
            case "auto":
                # Auto's id ends in a bit for each seat on auto, so it grows when the visitor's is set.
                offer.unattended = _last_number(offer.buttons.get("auto", custom_id)) > _last_number(custom_id)
                offer.to_skip = offer.named - {visitor.id} if offer.unattended else set()
            case "confirm-forfeit":
                offer.unattended = True
        offer.visitor_pressed = custom_id
        for plan in offer.plans.values():
            if plan.custom_id == custom_id:
                plan.due = min(plan.due, now + self._chance.uniform(*FOLLOW_SECONDS))

    def due(self, visitor: MemberActor, now: float) -> Iterator[Press]:
        """The presses to make now. Call `look` after each, as a press may change what the next player sees."""
        for number in list(self._offers):
            for player in self._players:
                offer = self._offers.get(number)
                if offer is None or not (action := self._next_action(offer, player, visitor)):
                    continue
                custom_id, plan = offer.buttons[action], offer.plans.get(player.id)
                if plan is None or plan.custom_id != custom_id:
                    offer.plans[player.id] = Plan(custom_id, now + self._chance.uniform(*_pause(offer, player, action)))
                elif not plan.done and plan.due <= now:
                    plan.done = True
                    offer.to_skip.discard(player.id)
                    yield Press(player, offer.message, self._any_card(offer) if action == "pick" else custom_id)

    def prediction_button(self, reply: discord.Message) -> str | None:
        """The button to press in a private reply, if it asks who will win."""
        calls = [custom_id for custom_id in buttons_of(reply) if custom_id.startswith("war:call:")]
        return self._chance.choice(calls) if calls else None

    def _any_card(self, offer: Offer) -> str:
        return self._chance.choice([each for each in buttons_of(offer.message) if each.startswith("war:pick:")])

    def _next_action(self, offer: Offer, player: MemberActor, visitor: MemberActor) -> str | None:
        asked = offer.message.interaction_metadata
        is_host, is_named = asked is not None and asked.user.id == player.id, player.id in offer.named
        if is_host and "begin" in offer.buttons and len(offer.named) == len(self._players):
            return "begin" if "join" in offer.buttons and (offer.starts_itself or player is not visitor) else None
        if player is visitor:
            return None
        if "flip" in offer.buttons and is_named:
            skips = offer.unattended or player.id in offer.to_skip
            return "skip" if skips and "skip" in offer.buttons else "flip"
        if "pick" in offer.buttons and is_named:
            return "pick"
        if "predict" in offer.buttons:
            return None if is_named else "predict"
        if "check-in" in offer.buttons:
            return "check-in"
        if "accept" in offer.buttons and is_named and not is_host:
            return "accept"
        return "join" if "join" in offer.buttons and not is_named else None


def buttons_of(message: discord.Message) -> Iterator[str]:
    """The ids of the controls that can be used."""
    for row in message.components:
        for control in row.children if isinstance(row, discord.ActionRow) else ():
            if control.custom_id and not getattr(control, "disabled", False):
                yield control.custom_id


def _pause(offer: Offer, player: MemberActor, action: str) -> tuple[float, float]:
    if action == "predict":
        return PREDICT_SECONDS
    if player.id in offer.to_skip or offer.buttons[action] == offer.visitor_pressed:
        return FOLLOW_SECONDS
    if action in ("flip", "skip", "pick"):
        return LOOK_SECONDS
    return MENU_SECONDS if "mode" in offer.buttons and offer.is_undecided else ANSWER_SECONDS


def _is_named_in(message: discord.Message, player: MemberActor) -> bool:
    # A crowded board names its players only in the picture's alt text.
    parts: list[str | None] = [message.content, *(each.description for each in message.attachments)]
    for embed in message.embeds:
        parts += [embed.title, embed.description, *(text for f in embed.fields for text in (f.name, f.value))]
    # Japanese puts no space after a name, so only Latin letters continue one.
    named = re.compile(rf"\b({re.escape(player.name)}|{player.id})\b", re.ASCII)
    return any(named.search(part) for part in parts if part)


def _last_number(custom_id: str) -> int:
    return int(custom_id.rpartition(":")[2])
