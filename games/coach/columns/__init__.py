"""The coach for Spider, Scorpion and the Yukons."""
