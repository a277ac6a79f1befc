"""The `solitaire` command."""

import argparse
import os
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from solitaire_site import __version__
from solitaire_site.server import StartupError, serve
from solitaire_site.worker import work


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "solitaire_site.settings")
    try:
        if sys.argv[1:2] == ["manage"]:  # Django parses the rest, --help included.
            execute_from_command_line(["solitaire manage", *sys.argv[2:]])
        else:
            arguments = _parser().parse_args()
            if arguments.command == "worker":
                work(follow_parent=arguments.follow_parent)
            else:
                serve(arguments.host, arguments.port)
    except (ImproperlyConfigured, StartupError) as error:
        sys.exit(f"solitaire: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="solitaire", description="Patience Hall")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(dest="command", required=True)
    server = commands.add_parser("serve", help="migrate the database and serve the site")
    server.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
    server.add_argument("--port", type=_port, default=8000, help="default: %(default)s")
    worker = commands.add_parser("worker", help="run the solver's jobs: hints and winnable deals")
    worker.add_argument("--follow-parent", action="store_true", help=argparse.SUPPRESS)
    commands.add_parser("manage", help="run a Django command, such as createsuperuser")
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


if __name__ == "__main__":
    main()
