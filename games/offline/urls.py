from games.offline import api

urlpatterns = [*api.urlpatterns]
