"""What has happened since a player last looked."""
