from django.urls import path

from games.operations import views

urlpatterns = [
    path("healthz", views.healthz),
    path("metrics", views.metrics_page),
]
