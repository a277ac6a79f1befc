"""What every websocket shares: its loop, its frames, its limits and who may connect."""
