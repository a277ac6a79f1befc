from django.urls import path

from games.inbox import views

urlpatterns = [
    path("inbox", views.inbox_page, name="inbox"),
    path("api/inbox", views.inbox),
    path("api/inbox/read", views.mark_read),
]
