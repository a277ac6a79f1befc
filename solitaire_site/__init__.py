"""The Django project: settings, routes, the ASGI application and the `solitaire` command."""
