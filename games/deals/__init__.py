"""Making deals, the pool of winnable ones, and sharing a deal by link."""
