"""Turns what a person does into an INTERACTION_CREATE event."""

import asyncio
from collections.abc import Mapping

from .limits import FILE_BYTES
from .models import ACK_SECONDS, AS_GUEST, ME, Channel, Json, Message, Response, User, snowflake
from .world import World

COMMAND, COMPONENT, AUTOCOMPLETE = 2, 3, 4
Value = User | str | float


def _named(items: list[Json], name: str) -> Json:
    for item in items:
        if item["name"] == name:
            return item
    raise KeyError(f"no {name!r} among {[item['name'] for item in items]}")


def command_data(world: World, channel: Channel, name: str, values: Mapping[str, Value], focused: str = "") -> Json:
    root, *path = name.split()
    local = world.commands.get(channel.guild.id, []) if channel.guild and channel.has_bot else []
    nodes = [_named(local + world.commands.get("global", []), root)]
    for part in path:
        nodes.append(_named(nodes[-1].get("options", []), part))
    declared = nodes[-1].get("options", [])
    if focused and not _named(declared, focused).get("autocomplete"):
        raise LookupError(f"{focused!r} of /{name} has no autocomplete")
    if not focused and (missing := [o["name"] for o in declared if o.get("required") and o["name"] not in values]):
        raise LookupError(f"/{name} needs {missing}")
    options: list[Json] = [
        {"name": key, "type": _named(declared, key)["type"], "value": value.id if isinstance(value, User) else value}
        | ({"focused": True} if key == focused else {})
        for key, value in values.items()
    ]
    for node in reversed(nodes[1:]):
        options = [{"name": node["name"], "type": node["type"], "options": options}]
    users = [value for value in values.values() if isinstance(value, User)]
    data = {key: nodes[0][key] for key in ("id", "name", "type", "guild_id") if key in nodes[0]}
    return data | {"options": options, "resolved": resolved(channel, users)}


def resolved(channel: Channel, users: list[User]) -> Json:
    found = {"users": {user.id: user.payload() for user in users}}
    if channel.guild:
        found["members"] = {user.id: user.member(channel.guild) for user in users if user.in_server}
    return found


def showing(message: Message, custom_id: str) -> Json:
    """The message as seen by someone whose copy has this button."""
    if any(button.get("custom_id") == custom_id for button in message.buttons):
        return message.data
    button = {"type": 2, "style": 2, "label": "Stale", "custom_id": custom_id}
    return message.data | {"components": [{"type": 1, "components": [button]}]}


async def interact(
    world: World, user: User, channel: Channel, kind: int, fields: Json, source: Message | None = None
) -> Response:
    response, guild = Response(user, channel, source, id=fields.get("id") or snowflake()), channel.guild
    permissions = channel.permissions if channel.has_bot else channel.permissions & AS_GUEST
    event: Json = {"id": response.id, "token": response.token, "application_id": ME.id, "version": 1, "type": kind}
    event |= {"channel": channel.payload(), "channel_id": channel.id, "locale": user.locale}
    event |= {"app_permissions": str(permissions.value), "attachment_size_limit": FILE_BYTES}
    event["context"] = ("guild", "dm", "private").index(channel.place)
    owners = {"0": guild.id if guild else "0"} if channel.has_bot or (guild and guild.has_commands) else {"1": user.id}
    event["authorizing_integration_owners"] = owners
    if guild:
        event |= {"guild_id": guild.id, "guild_locale": guild.locale, "member": user.member(guild)}
        event["guild"] = {"id": guild.id, "locale": guild.locale, "features": []}
    else:
        event["user"] = user.payload()
    via_shard_0 = world.guests_use_shard_0 and not channel.has_bot
    if not world.dispatch(None if via_shard_0 else guild, "INTERACTION_CREATE", event | fields):
        raise ConnectionError("no bot is connected on this channel's shard")
    world.interactions[response.token] = response
    answered = world.unanswered[response.token] = asyncio.Event()
    try:
        async with asyncio.timeout(ACK_SECONDS):
            await answered.wait()
    finally:
        del world.unanswered[response.token]
    return response
