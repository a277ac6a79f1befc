"""UTC days and ISO weeks, and the names under which tallies store them."""

from datetime import UTC, date, datetime, time

from games.common import context

ALL_TIME = "all"


def today() -> date:
    return day_of(context.now())


def day_of(moment: datetime) -> date:
    return moment.astimezone(UTC).date()


def start_of(day: date) -> datetime:
    return datetime.combine(day, time.min, UTC)


def day_name(day: date) -> str:
    return day.isoformat()


def week_name(day: date) -> str:
    """The ISO week, whose year is not always the day's: 2027-01-01 is in 2026-W53."""
    year, week, _ = day.isocalendar()
    return f"{year}-W{week:02}"


def named_day(name: str) -> date | None:
    """None for a week, or for all time."""
    return None if name == ALL_TIME or "W" in name else date.fromisoformat(name)
