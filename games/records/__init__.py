"""Reading what is stored: rows by their codes, and games replayed from their logs."""
