from django.urls import path

from games.players import views

urlpatterns = [
    path("api/me", views.me),
    path("api/settings", views.account_settings),
]
