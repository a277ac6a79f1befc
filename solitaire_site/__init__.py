"""The Django project: settings, routes, the ASGI application and the `solitaire` command."""

__version__ = "0.1.0"
