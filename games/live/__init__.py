"""Games that have a socket open: their commands, the writer and the relay between servers."""
