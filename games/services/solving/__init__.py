"""The site's use of the solver: the pool of winnable deals, hints and reviews."""
