"""Every route of the site but the admin's."""

from games.urls import accounts, play, rankings

urlpatterns = [*rankings.urlpatterns, *accounts.urlpatterns, *play.urlpatterns]
