"""The `shutbox` command. Each subcommand has a file or a folder of its own here."""

from pkgutil import resolve_name

import click

_COMMANDS = {
    "admin": "admin:admin",
    "backup": "backup:backup",
    "block": "block:block",
    "blocks": "block:blocks",
    "bot": "bot:bot",
    "copy": "copy:copy",
    "list": "list_rooms:list_rooms",
    "load": "load.command:load",
    "odds": "odds:odds",
    "remove": "remove:remove",
    "restore": "restore:restore",
    "serve": "serve.command:serve",
    "unblock": "block:unblock",
    "verify": "verify:verify",
}


class _LazyGroup(click.Group):
    """Imports only the subcommand that is run, since importing the whole server is slow."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        # For an unknown name it imports them all, so that click can suggest the nearest.
        for name in [cmd_name] if cmd_name in _COMMANDS else _COMMANDS:
            self.add_command(resolve_name(f"{__name__}.{_COMMANDS[name]}"))
        return super().get_command(ctx, cmd_name)


@click.group(
    cls=_LazyGroup,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="shutbox")
def main() -> None:
    """Shut the Box, live in the browser. Begin with: shutbox serve"""
