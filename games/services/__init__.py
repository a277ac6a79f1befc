"""What the site does. The only code that writes to the database."""
