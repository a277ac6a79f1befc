from django.urls import path

from games.replays import views

urlpatterns = [
    path("game/<code>/replay", views.replay_page, name="replay"),
    path("game/<code>/record.txt", views.text_record, name="record"),
    path("api/games/<code>/replay", views.replay),
    path("api/games/<code>/look", views.look),
    path("api/games/<code>/watchable", views.set_watchable),
]
