"""Par, and rating each ranked game against the coach's five levels."""
