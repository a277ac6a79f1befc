from django.urls import path

from games.tutorial import views

urlpatterns = [
    path("learn", views.learn, name="learn"),
]
