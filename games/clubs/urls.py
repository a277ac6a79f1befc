from django.urls import path

from games.clubs import api, views

urlpatterns = [
    path("clubs", views.clubs_page, name="clubs"),
    path("clubs/join/<code>", views.join_page),
    path("club/<code>", views.club_page, name="club"),
    path("club/<code>/manage", views.manage_page, name="club-manage"),
    path("api/clubs", api.create),
    path("api/clubs/join/<code>", api.join),
    path("api/clubs/<code>", api.club),
    path("api/clubs/<code>/leave", api.leave),
    path("api/clubs/<code>/members/remove", api.remove_member),
    path("api/clubs/<code>/organiser", api.hand_over),
    path("api/clubs/<code>/link", api.renew_link),
    path("api/clubs/<code>/events", api.add_event),
    path("api/clubs/<code>/events/remove", api.remove_event),
    path("api/clubs/<code>/tournaments", api.add_tournament),
]
