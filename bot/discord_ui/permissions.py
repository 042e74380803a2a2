"""What the bot asks of a server."""

import discord

NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=NEEDED, scopes=("bot", "applications.commands"))


def install_advice(application: discord.AppInfo) -> str | None:
    """What is wrong with the portal's settings for the Add App button, if anything."""
    config = application.guild_integration_config
    install = (config and config.oauth2_install_params) or application.install_params
    if install is None or application.custom_install_url:
        return None
    where = "In the developer portal, under Installation, Default Install Settings, Guild Install,"
    if "bot" not in install.scopes:
        return f"Discord's Add App button will add the commands without the bot. {where} add the bot scope."
    if missing := [name.replace("_", " ").title() for name, needed in NEEDED & ~install.permissions if needed]:
        listed = ", ".join(missing).replace("Read Messages", "View Channels")
        return f"Discord's Add App button will leave the bot short of permissions. {where} add {listed}."
    return None
