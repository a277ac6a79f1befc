"""Real servers, databases and browsers, on free loopback ports."""
