"""Real processes and clients, shared by the tests and the benchmarks."""
