"""Every route of the site but the admin's."""

from games.accounts import urls as accounts
from games.analysis import urls as analysis
from games.clubs import urls as clubs
from games.daily import urls as daily
from games.deals import urls as deals
from games.friends import urls as friends
from games.gallery import urls as gallery
from games.hints import urls as hints
from games.home import urls as home
from games.inbox import urls as inbox
from games.languages import urls as languages
from games.offline import urls as offline
from games.operations import urls as operations
from games.play import urls as play
from games.players import urls as players
from games.profiles import urls as profiles
from games.puzzles import urls as puzzles
from games.races import urls as races
from games.rankings import urls as rankings
from games.ratings import urls as ratings
from games.replays import urls as replays
from games.rules import urls as rules
from games.tournaments import urls as tournaments
from games.tutorial import urls as tutorial

urlpatterns = [
    *accounts.urlpatterns,
    *analysis.urlpatterns,
    *clubs.urlpatterns,
    *daily.urlpatterns,
    *deals.urlpatterns,
    *friends.urlpatterns,
    *gallery.urlpatterns,
    *hints.urlpatterns,
    *home.urlpatterns,
    *inbox.urlpatterns,
    *languages.urlpatterns,
    *offline.urlpatterns,
    *operations.urlpatterns,
    *play.urlpatterns,
    *players.urlpatterns,
    *profiles.urlpatterns,
    *puzzles.urlpatterns,
    *races.urlpatterns,
    *rankings.urlpatterns,
    *ratings.urlpatterns,
    *replays.urlpatterns,
    *rules.urlpatterns,
    *tournaments.urlpatterns,
    *tutorial.urlpatterns,
]
