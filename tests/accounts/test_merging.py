from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.utils import timezone

from games.accounts import merging
from games.common import changes, context
from games.deals import challenges, deals
from games.engine.variants import PENTA, VARIANTS
from games.models import Game, Look, Player, Tally
from games.play import move_log, starting
from games.races import lobby
from games.records import results, snapshots
from games.records.snapshots import Entry
from tests.support.stored import begin, log_actions, new_player, running_race

pytestmark = pytest.mark.django_db


@pytest.fixture
def account():
    return Player.objects.create(name="Ada", user=User.objects.create(username="opaque"))


@pytest.fixture
def guest():
    return new_player()


def merge(guest, account):
    """Merges, and checks that every stored result is still the replay of its log."""
    merging.merge(guest, account.user)
    assert not Player.objects.filter(pk=guest.pk).exists()
    for game in Game.objects.all():
        replay = snapshots.load(game)
        assert (game.version, game.status, game.score, game.moves) == (
            replay.version,
            replay.game.status,
            replay.game.position.score,
            replay.game.move_count,
        )
        assert (game.milliseconds, game.scored_after) == (replay.milliseconds, replay.scored_after)


def act_out(script, deal, people):
    """Steps such as "x:d", a second apart. Returns each person's game."""
    start, games = timezone.now() - timedelta(hours=1), {}
    for n, step in enumerate(script.split()):
        who, action = step.split(":")
        at = start + timedelta(seconds=n)
        if action == "look":
            look = Look.objects.create(player=people[who], deal=deal)
            Look.objects.filter(pk=look.pk).update(at=at)
            continue
        games[who] = games.get(who) or starting.start_or_resume(people[who], deal)
        if action != "open":
            move_log.append([snapshots.load(games[who]).after(Entry(str(n), action, False, at))])
    return games


@pytest.mark.parametrize("x_is_guest", [True, False])
@pytest.mark.parametrize(
    ("script", "clean", "playing"),
    [
        ("x:d x:resign y:d y:d y:resign", "x", ""),
        ("y:open x:d x:resign y:d y:resign", "x", ""),  # The first move counts, not the opening.
        ("y:resign x:d x:resign", "x", ""),  # A game with no move is no attempt.
        ("x:d x:undo x:resign y:d y:resign", "", ""),
        ("x:d x:resign y:d", "x", "y"),
        ("x:d x:resign y:open", "x", "y"),
        ("x:d y:d y:d y:resign x:d x:resign", "", ""),  # y scouted the second card.
        ("x:d x:d y:d y:resign x:d x:resign", "x", ""),  # y saw nothing that x had not.
        ("x:d y:d y:d y:resign", "", "x"),
        ("x:d y:d y:d", "x", "y"),
        ("y:look x:d x:resign", "", ""),
        ("x:d y:look x:d x:resign", "", ""),
        ("x:d y:look", "", "x"),
        ("x:d x:resign y:look", "x", ""),
        ("y:look x:d x:resign x:look", "", ""),
    ],
)
def test_one_deal_played_twice(guest, account, x_is_guest, script, clean, playing):
    people = dict(zip("xy" if x_is_guest else "yx", (guest, account), strict=True))
    games = act_out(script, deals.new_sealed_deal(PENTA), people)
    moves = dict(Game.objects.values_list("pk", "moves"))
    merge(guest, account)
    stored = {who: account.games.get(pk=game.pk) for who, game in sorted(games.items())}
    assert "".join(who for who, game in stored.items() if game.is_clean) == clean
    assert "".join(who for who, game in stored.items() if game.status == "playing") == playing
    assert dict(Game.objects.values_list("pk", "moves")) == moves
    assert account.looks.count() == ("look" in script)


@pytest.mark.parametrize(
    ("script", "is_clean"), [("x:d y:t6-f1 y:resign", False), ("x:d x:resign y:t6-f1", True)]
)
def test_a_card_turned_up_in_the_other_game_counts_as_scouting(guest, account, script, is_clean):
    deal = deals.get_or_create_numbered(VARIANTS["klondike"], 1)
    games = act_out(script, deal, {"x": account, "y": guest})
    merge(guest, account)
    assert (account.games.count(), account.games.get(pk=games["x"].pk).is_clean) == (2, is_clean)


@pytest.mark.parametrize("x_is_guest", [True, False])
@pytest.mark.parametrize(
    "script", ["x:d x:d y:d", "x:d y:d", "x:d x:d y:d y:undo", "x:d x:d y:d y:resign", "x:d y:open"]
)
def test_a_game_that_showed_no_new_card_gives_way_to_the_other(guest, account, x_is_guest, script):
    people = dict(zip("xy" if x_is_guest else "yx", (guest, account), strict=True))
    games = act_out(script, deals.new_sealed_deal(PENTA), people)
    merge(guest, account)
    assert list(account.games.values_list("pk", "status", "is_clean")) == [
        (games["x"].pk, "playing", True)
    ]
    assert not Tally.objects.exists()


@pytest.mark.parametrize(
    ("script", "costs"),
    [
        ("a:d a:d g:d", []),
        ("a:open g:d g:d", []),
        ("a:d a:resign g:d g:d", []),  # The guest's game is a second try whatever they answer.
        ("a:d g:d g:d", ["resigned"]),
        ("g:d a:d a:d", ["unclean"]),  # The guest saw the first card first.
        ("a:d g:d g:d g:resign", ["unclean"]),
        ("a:d a:d g:d g:hint", ["unclean"]),
        ("a:d g:look", ["unclean"]),
        ("g:d g:d a:d", ["replaced"]),
    ],
)
def test_what_a_merge_would_cost_is_known_before_it(guest, account, script, costs):
    games = act_out(script, deals.new_sealed_deal(PENTA), {"a": account, "g": guest})
    before = list(Game.objects.values())
    assert merging.costs(guest, account) == [(games["a"], what) for what in costs]
    assert list(Game.objects.values()) == before


def test_each_deal_counts_once_in_the_tally(guest, account):
    people = {"x": guest, "y": account}
    for script in ("x:d x:resign", "y:d y:resign", "x:d x:resign y:d y:resign"):
        act_out(script, deals.new_sealed_deal(PENTA), people)
    merge(guest, account)
    assert list(Tally.objects.filter(period="all").values_list("player", "games")) == [
        (account.pk, 3)
    ]


def test_the_earlier_look_is_kept_and_spoils_later_games(guest, account):
    deal = deals.new_sealed_deal(PENTA)
    act_out("x:look y:look", deal, {"x": guest, "y": account})
    first = guest.looks.get().at
    merge(guest, account)
    assert account.looks.get().at == first
    assert not starting.start_or_resume(account, deal).is_clean


def test_seats_hosts_and_challenges_follow(guest, account):
    friend = new_player()
    race = running_race(guest, friend)
    sent = log_actions(begin(guest), "d resign")
    challenges.attach(begin(friend), sent)
    challenges.attach(begin(account), sent)
    merge(guest, account)
    race.refresh_from_db()
    assert race.host == account
    assert account.races.get().race == account.games.get(race=race).race
    assert friend.games.get(race=None).challenger == account
    assert not account.games.filter(challenge__isnull=False).exists()


def test_two_seats_in_a_lobby_become_one(guest, account):
    race = lobby.create(guest, PENTA, 15, public=False)
    lobby.join(race, account)
    merge(guest, account)
    race.refresh_from_db()
    assert race.host == race.racers.get().player == account


@pytest.mark.parametrize(
    ("accounts_line", "moves_in_race", "solo_moves"), [("d", 1, 3), ("", 3, 0)]
)
def test_two_games_in_a_race_become_one_and_a_solo_game(
    guest, account, accounts_line, moves_in_race, solo_moves
):
    rival = new_player()
    race = running_race(guest, account, rival)
    log_actions(guest.games.get(), "d d d")
    log_actions(account.games.get(), accounts_line)
    merge(guest, account)
    assert [seat.player for seat in race.racers.order_by("pk")] == [account, rival]
    raced, solo = account.games.get(race=race), account.games.get(race=None)
    assert (raced.moves, raced.status) == (moves_in_race, "playing")
    assert (solo.moves, solo.status) == (solo_moves, "resigned")


def test_a_move_that_lands_during_the_merge_is_kept(guest, account, monkeypatch):
    spare, append = log_actions(begin(guest), "d"), move_log.append
    log_actions(begin(account), "d d d")

    def after_a_move(batch):
        monkeypatch.setattr(move_log, "append", append)
        log_actions(spare, "d")
        return append(batch)

    monkeypatch.setattr(move_log, "append", after_a_move)
    merge(guest, account)
    actions = spare.events.order_by("version").values_list("action", flat=True)
    assert list(actions) == ["d", "d", "resign"]


def test_open_games_that_changed_are_announced(guest, account, django_capture_on_commit_callbacks):
    games = [log_actions(begin(guest), "d"), log_actions(begin(account), "d d")]
    heard = []
    with (
        context.use(context.Context(publish=heard.append)),
        django_capture_on_commit_callbacks(execute=True),
    ):
        merge(guest, account)
    assert {changes.topic("game", game.code) for game in games} <= set(heard)


def test_a_merge_sent_twice_is_done_once_and_never_takes_an_account(guest, account):
    begin(guest)
    merge(guest, account)
    merge(guest, account)
    merging.merge(account, User.objects.create(username="other"))
    assert Player.objects.get() == Game.objects.get().player == account
    assert Player.objects.get().user == account.user


@pytest.mark.parametrize(
    ("script", "is_clean"), [("g:d g:d a:d a:resign", True), ("a:d a:resign g:d g:d", False)]
)
def test_a_kept_loss_stays_clean_only_if_it_was_the_first_try(guest, account, script, is_clean):
    game = act_out(script, deals.new_sealed_deal(PENTA), {"a": account, "g": guest})["g"]
    results.keep(snapshots.load(game), is_clean=True)
    merge(guest, account)
    assert game.kept_results.get().is_clean == is_clean
