from django.urls import path

from games.daily import views

urlpatterns = [
    path("daily", views.today, name="daily"),
    path("daily/<day>", views.archived, name="daily-archive"),
    path("api/games/<code>/daily-line", views.result_line),
]
