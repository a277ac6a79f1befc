from django.urls import path

from games.views import account, entrance

urlpatterns = [
    path("signup", entrance.sign_up, name="signup"),
    path("login", entrance.log_in, name="login"),
    path("logout", entrance.log_out, name="logout"),
    path("account", account.account, name="account"),
    path("account/export", account.export, name="export"),
    path("account/delete", account.delete, name="delete-account"),
    path("account/reset", entrance.ask_for_reset, name="reset"),
    path("account/reset/<code>/<token>", entrance.reset, name="reset-link"),
]
