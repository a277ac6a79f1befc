"""The coach that has a network, for games that go once through a stock."""
