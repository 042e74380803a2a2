"""The `warbot` command."""

import re
import sys
from typing import Annotated

import typer

from bot.cli import maintain, replay, simulate
from bot.cli.output import explaining, load_settings, no_traceback, note, version

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode="markdown")


@app.callback(invoke_without_command=True)
def run(
    context: typer.Context,
    or_demo: Annotated[bool, typer.Option("--or-demo", help="Start the demo if no token is set.")] = False,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """The card game War, for Discord. With no command, runs the bot."""
    if show_version:
        typer.echo(f"warbot {version()}")
        raise typer.Exit
    if not context.invoked_subcommand:
        _run_bot(or_demo)


def _run_bot(or_demo: bool) -> None:
    with explaining():
        settings = load_settings()
        if or_demo and not settings.token:
            note("No DISCORD_TOKEN is set, so this is the demo. The README says how to go live.")
            demo()
            return
        # This is imported late, like the demo and the doctor: discord.py loads more slowly than most commands run.
        from bot.cli.serve import serve

        serve(settings)


@app.command()
def demo(
    port: Annotated[int, typer.Option(min=0, max=65535, help="The local port; 0 picks a free one.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser, if there is one.")] = True,
) -> None:
    """Play in your browser, with no token and no network."""
    from bot.cli.demo import run_demo

    with explaining():
        run_demo(port, browser)


def _channel_id(given: str) -> int:
    found = re.fullmatch(r"(?:https://\S+/channels/[0-9]+/)?([0-9]{1,19})(?:/[0-9]*)?", given.strip())
    if not found:
        raise typer.BadParameter("give a channel's id or link. In Discord, right-click it and choose Copy Link.")
    return int(found[1])


@app.command()
def doctor(
    channel: Annotated[
        int | None,
        typer.Option(
            parser=_channel_id, metavar="ID", help="Also try a board and a thread in this channel. A link will do."
        ),
    ] = None,
) -> None:
    """Check the settings, token, database and install, and print the invite link."""
    from bot.cli.doctor import examine

    raise typer.Exit(0 if examine(channel) else 1)


for command in (simulate.simulate, replay.replay, maintain.backup, maintain.restore, maintain.health):
    app.command()(command)


def main() -> None:
    with no_traceback():
        if sys.argv[1:]:
            app(prog_name="warbot")
        else:
            # Parsing loads megabytes of libraries, which the bot would then hold for as long as it runs.
            _run_bot(or_demo=False)
