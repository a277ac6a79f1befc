from django.urls import path

from games.gallery import views

urlpatterns = [
    path("games", views.gallery, name="gallery"),
]
