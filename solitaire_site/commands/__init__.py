"""The subcommands of `solitaire`."""
