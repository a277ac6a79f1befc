"""Who a visitor is, and what they are called. Passwords are in `games.accounts`."""
