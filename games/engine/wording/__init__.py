"""Cards and rules in the reader's language. Nothing here decides what is legal."""
