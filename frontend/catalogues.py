"""Updates the catalogues from the source, and compiles them. `scripts/translations` runs this."""

from contextlib import chdir
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.core.management.commands import compilemessages, makemessages

_SOURCE = ("frontend", "games", "solitaire_site")


def main() -> None:
    """Works on the checkout that it is run in."""
    root = Path.cwd()
    settings.configure(LOCALE_PATHS=[root / "frontend" / "locale"])
    others = [path.name for path in root.iterdir() if path.is_dir() and path.name not in _SOURCE]
    for domain, extensions in (("django", "html,py,txt,webmanifest"), ("djangojs", "js")):
        call_command(
            makemessages.Command(),
            all=True,
            domain=domain,
            extensions=[extensions],
            ignore_patterns=[f"{name}/*" for name in others],
            add_location="file",
            no_obsolete=True,
            no_wrap=True,
        )
    with chdir(root / "frontend"):
        call_command(compilemessages.Command())


if __name__ == "__main__":
    main()
