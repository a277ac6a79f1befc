"""Computer rivals. A worker plans each one's game, and the web processes make its moves on time."""
