"""What the coaches of games with face-down cards or redeals share."""
