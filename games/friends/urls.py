from django.urls import path

from games.friends import api, views

urlpatterns = [
    path("friends", views.friends_page, name="friends"),
    path("friends/<code>", views.friend_page, name="friend"),
    path("api/friends", api.friends),
    path("api/players", api.find_players),
    path("api/players/<code>/follow", api.follow),
    path("api/players/<code>/block", api.block),
    path("api/players/<code>/record", api.record),
    path("api/players/<code>/challenge", api.challenge),
    path("api/players/<code>/invite", api.invite),
    path("api/players/<code>/react", api.react),
    path("api/games/<code>/friends", api.game_friends),
]
