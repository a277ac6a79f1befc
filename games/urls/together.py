from django.urls import path

from games.views import races, watching

urlpatterns = [
    path("races", races.races_page, name="races"),
    path("race/<code>", races.race_page, name="race"),
    path("api/races", races.races),
    path("api/races/quick", races.quick),
    path("api/races/<code>", races.race),
    path("api/races/<code>/join", races.join),
    path("api/races/<code>/leave", races.leave),
    path("api/races/<code>/start", races.start),
    path("api/races/<code>/rematch", races.rematch),
    path("api/races/<code>/chart", races.chart),
    path("game/<code>/replay", watching.replay_page, name="replay"),
    path("game/<code>/record.txt", watching.text_record, name="record"),
    path("api/games/<code>/replay", watching.replay),
    path("api/games/<code>/look", watching.look),
    path("api/games/<code>/watchable", watching.set_watchable),
]
