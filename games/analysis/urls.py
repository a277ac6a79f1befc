from django.urls import path

from games.analysis import views

urlpatterns = [
    path("api/games/<code>/analysis", views.analysis),
    path("api/games/<code>/retry", views.retry),
]
