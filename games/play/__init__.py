"""Starting a game, the table's page, and writing to the move log."""
