"""The `solitaire` command."""

import argparse
import os
import sys

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from solitaire_site import __version__
from solitaire_site.commands import coach, solve
from solitaire_site.commands.errors import StartupError
from solitaire_site.commands.worker import work


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "solitaire_site.settings")
    try:
        if sys.argv[1:2] == ["manage"]:  # Django parses the rest, --help included.
            execute_from_command_line(["solitaire manage", *sys.argv[2:]])
        else:
            _run(_parser().parse_args())
    except (ImproperlyConfigured, StartupError) as error:
        sys.exit(f"solitaire: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:  # As under `| head`. Python would complain again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)


def _run(given: argparse.Namespace) -> None:
    if given.command == "worker":
        work(follow_parent=given.follow_parent)
    elif given.command == "coach":
        coach.answer_states(given.level)
    elif given.command == "solve":
        solve.solve_deals(given.variant, given.numbers, given.seconds, given.json)
    else:
        django.setup()
        from solitaire_site.commands.serve import serve  # It needs Django's models.

        serve(given.host, given.port)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="solitaire", description="Patience Hall")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(dest="command", required=True)
    server = commands.add_parser("serve", help="migrate the database and serve the site")
    server.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
    server.add_argument("--port", type=_port, default=8000, help="default: %(default)s")
    worker = commands.add_parser("worker", help="run the jobs of the solver and the coach")
    worker.add_argument("--follow-parent", action="store_true", help=argparse.SUPPRESS)
    solve.add_arguments(commands.add_parser("solve", help="solve numbered deals"))
    coach.add_arguments(commands.add_parser("coach", help="advise on states read from stdin"))
    commands.add_parser("manage", help="run a Django command, such as createsuperuser")
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


if __name__ == "__main__":
    main()
