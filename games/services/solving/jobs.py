from games.deals.jobs import try_deal
from games.hints.jobs import search

__all__ = ["search", "try_deal"]
