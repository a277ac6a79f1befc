"""What is stored about people who play together."""
