"""The tournaments' pages."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.text import slugify

from games.common.pages import page
from games.common.paging import nearest_page, wanted_page
from games.deals.pictures import sample_picture
from games.players import identity
from games.records import lookups
from games.sockets.frames import with_server_time
from games.tournaments import hosting, listing, spreadsheet, summaries, weekly

_MOST_ON_PODIUM = 6  # More than three, because players can share a place.


@page
def tournaments_page(request: HttpRequest) -> HttpResponse:
    weekly.make_due()
    viewer_id = identity.player_id(request.session)
    context = {
        "open": listing.open_now(viewer_id),
        "upcoming": listing.upcoming(viewer_id),
        "finished": listing.finished(viewer_id),
    }
    return render(request, "tournaments/tournaments.html", context)


@page
def tournament_page(request: HttpRequest, code: str) -> HttpResponse:
    player = identity.current_player(request.session)
    viewer_id = player.pk if player else None
    summary = summaries.advance_and_read(lookups.find_tournament(code, viewer_id))
    tournament = summary.tournament
    shown = nearest_page(wanted_page(request), len(summary.rows), summaries.ROWS_A_PAGE)
    rows = summary.page_for(viewer_id, shown.number)
    replays = summaries.replays_view(tournament, rows)
    setup = {
        **summaries.view(summary, viewer_id, rows),
        "replays": replays,
        "page": shown.number,
        "cards": tournament.rules.goal,
    }
    context = {
        "tournament": tournament,
        "variant": tournament.rules,
        "own": summary.row_of(viewer_id),
        "players": len(summary.rows),
        "podium": [row for row in summary.rows[:_MOST_ON_PODIUM] if row.rank <= 3 and row.moves],
        "may_join": hosting.is_open_to(tournament, player),
        "may_close": hosting.may_close(tournament, viewer_id),
        "total_par": replays and _total(replays["par"]),
        "total_par_moves": replays and _total(replays["par_moves"]),
        "places": range(1, tournament.deal_count + 1),
        "picture": sample_picture(tournament.rules),
        "page": shown,
        "setup": with_server_time(setup),
    }
    return render(request, "tournaments/tournament.html", context)


@page
def play_page(request: HttpRequest, code: str) -> HttpResponse:
    """Fetching it stores nothing: its script asks the API for the game."""
    tournament = lookups.find_tournament(code, identity.player_id(request.session))
    return render(request, "tournaments/dealing.html", {"tournament": tournament})


@page
def standings_file(request: HttpRequest, code: str) -> HttpResponse:
    found = lookups.find_tournament(code, identity.player_id(request.session))
    tournament, rows, *_ = summaries.advance_and_read(found)
    name = slugify(tournament.name) or tournament.code
    return HttpResponse(
        spreadsheet.standings_file(tournament, rows),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="{name}-standings.csv"'},
    )


def _total(pars: list[int | None]) -> int | None:
    """None while any deal has no par."""
    known = [par for par in pars if par]
    return sum(known) if len(known) == len(pars) else None
