from django.urls import path

from games.views import health

urlpatterns = [path("metrics", health.metrics_page)]
