"""Loads a year of finished games with SQL that both SQLite and PostgreSQL accept.

Every player has 20 games, a third of them dailies. Player 1, who must exist already, plays one game
in 500 on top of those: their own record grows with the site. They follow 100 players. Every
game has been rated, and one game in 100 was open to watchers.
"""

from collections.abc import Iterator
from datetime import date, timedelta

from games.common import periods
from games.engine.shuffle import shuffled
from games.engine.variants import PENTA, SIXTY_THIEVES

GAMES_EACH = 20
DAYS = 365
_FIRST_ID = 1000  # This is above any id that the site has created by itself.


def code_of(number: int) -> str:
    return str(10**11 + number).replace("0", "a").replace("1", "b")


def _code(column: str) -> str:
    return f"replace(replace(CAST(100000000000 + {column} AS TEXT), '0', 'a'), '1', 'b')"


def _numbers(count: int) -> str:
    step = f"SELECT n + 1 FROM numbers WHERE n < {count - 1}"
    return f"WITH RECURSIVE numbers (n) AS (SELECT CAST(0 AS BIGINT) UNION ALL {step})"


def statements(games: int, today: date) -> Iterator[str]:
    players, first = games // GAMES_EACH, _FIRST_ID
    yield from _calendar(today)
    yield f"""{_numbers(players)}
        INSERT INTO games_player (id, code, name, name_key, is_name_hidden, is_deleted, created_at)
        SELECT {first} + n, {_code("n")}, 'Player ' || n, 'player ' || n, FALSE, FALSE, moment
        FROM numbers, days WHERE age = 0"""

    yield "CREATE TEMP TABLE plan (n BIGINT, player BIGINT, age INT, kind INT, is_daily BOOLEAN)"
    yield f"""{_numbers(games)} INSERT INTO plan
        SELECT n, {first} + n % {players}, (n % {players} * 31 + n / {players} * 17) % {DAYS},
            (n + n / {players}) % 2, n / {players} % 3 = 0 FROM numbers"""
    yield f"""{_numbers(games // 500)} INSERT INTO plan
        SELECT {games} + n, 1, n / 2 % {DAYS}, n % 2, n < {2 * DAYS} FROM numbers"""

    deals = "INSERT INTO games_deal (id, code, variant, sealed, seed, cards, day, created_at)"
    daily, own = f"{first} + 2 * age + kind", f"{first + 2 * DAYS} + n"
    yield f"""{deals} SELECT {daily}, {_code(daily)}, variant, TRUE, '1', cards, day, moment
        FROM days, kinds"""
    yield f"""{deals} SELECT {own}, {_code(own)}, variant, TRUE, '1', cards, NULL, moment
        FROM plan JOIN days USING (age) JOIN kinds USING (kind) WHERE NOT is_daily"""
    # Games are inserted in order of time, so that a player's rows are scattered as on a real site.
    yield f"""INSERT INTO games_game (code, player_id, deal_id, created_at, is_watchable, version,
            status, score, moves, milliseconds, scored_after, is_clean, moved_at)
        SELECT {_code("n")}, player, CASE WHEN is_daily THEN {daily} ELSE {own} END, moment,
            n % 100 = 1, 300, CASE WHEN n % 23 = 5 THEN 'won' ELSE 'lost' END,
            CASE WHEN n % 23 = 5 THEN size ELSE n * 2654435761 % 1000003 % 60 + player % 40 END,
            120 + n % 173, 200000 + n * 7919 % 600000, 0, n % 7 != 3, moment
        FROM plan JOIN days USING (age) JOIN kinds USING (kind) ORDER BY age DESC, n"""
    yield f"""{_numbers(100)} INSERT INTO games_follow (player_id, friend_id, created_at)
        SELECT 1, {first} + n, moment FROM numbers, days WHERE age = 0"""
    yield """INSERT INTO games_performance (game_id, version, score, points)
        SELECT id, version, score, 750 + 8 * score FROM games_game WHERE version = 300"""
    yield from _standings()
    yield "ANALYZE"


def _calendar(today: date) -> Iterator[str]:
    yield "CREATE TEMP TABLE days (age INT PRIMARY KEY, day DATE, week TEXT, moment TIMESTAMP)"
    days = ((age, today - timedelta(days=age)) for age in range(DAYS))
    rows = (f"({age}, '{day}', '{periods.week_name(day)}', '{day} 00:00:00')" for age, day in days)
    yield f"INSERT INTO days VALUES {', '.join(rows)}"
    yield "CREATE TEMP TABLE kinds (kind INT PRIMARY KEY, variant TEXT, size INT, cards TEXT)"
    for kind, variant in enumerate((SIXTY_THIEVES, PENTA)):
        cards = " ".join(shuffled(variant.decks, 617))
        yield f"INSERT INTO kinds VALUES ({kind}, '{variant.id}', {variant.goal}, '{cards}')"


def _standings() -> Iterator[str]:
    yield """CREATE TEMP TABLE counted AS
        SELECT player_id, variant, CAST(days.day AS TEXT) AS day, week, status, score
        FROM games_game JOIN games_deal ON games_deal.id = deal_id JOIN days ON moment = moved_at
        WHERE is_clean"""
    for period in ("day", "week", f"'{periods.ALL_TIME}'"):
        yield f"""INSERT INTO games_tally
                (player_id, variant, period, games, wins, total_score, skill)
            SELECT player_id, variant, {period}, count(*), count(*) FILTER (WHERE status = 'won'),
                sum(score), (20 * sum(score) + count(*) + 2) / (2 * count(*) + 4)
            FROM counted GROUP BY 1, 2, 3"""
    yield f"""INSERT INTO games_rating (player_id, variant, mu, sigma, points, races)
        SELECT player_id, variant, 25, 8, 700 + skill + player_id % 97, games FROM games_tally
        WHERE period = '{periods.ALL_TIME}' AND player_id % 4 = 1"""
    yield f"""INSERT INTO games_playerrating (player_id, variant, points, games, is_provisional)
        SELECT player_id, variant, 750 + skill / 2 + player_id % 97, games, games < 10
        FROM games_tally WHERE period = '{periods.ALL_TIME}'"""
