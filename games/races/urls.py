from django.urls import path

from games.races import views

urlpatterns = [
    path("races", views.races_page, name="races"),
    path("race/<code>", views.race_page, name="race"),
    path("api/races", views.races),
    path("api/races/quick", views.quick),
    path("api/races/<code>", views.race),
    path("api/races/<code>/join", views.join),
    path("api/races/<code>/leave", views.leave),
    path("api/races/<code>/start", views.start),
    path("api/races/<code>/computers", views.add_computer),
    path("api/races/<code>/computers/remove", views.remove_computer),
    path("api/races/<code>/rematch", views.rematch),
    path("api/races/<code>/chart", views.chart),
]
