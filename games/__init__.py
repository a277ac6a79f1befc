"""The games: rules, storage, sockets and views."""
