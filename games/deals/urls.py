from django.urls import path

from games.deals import views

urlpatterns = [
    path("deal/<code>", views.deal_page, name="deal"),
    path("deal/<code>/preview.png", views.deal_preview, name="deal-preview"),
    path("api/pool/<variant>", views.pool_progress),
]
