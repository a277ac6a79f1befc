"""Every route of the site but the admin's."""

from games.urls import accounts, operations, play, rankings, together

urlpatterns = [
    *rankings.urlpatterns,
    *accounts.urlpatterns,
    *play.urlpatterns,
    *together.urlpatterns,
    *operations.urlpatterns,
]
