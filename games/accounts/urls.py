from django.urls import path

from games.accounts import account_views, login_views

urlpatterns = [
    path("signup", login_views.sign_up, name="signup"),
    path("login", login_views.log_in, name="login"),
    path("logout", login_views.log_out, name="logout"),
    path("account", account_views.account, name="account"),
    path("account/merge", login_views.merge, name="merge"),
    path("account/export", account_views.export, name="export"),
    path("account/delete", account_views.delete, name="delete-account"),
    path("account/reset", login_views.ask_for_reset, name="reset"),
    path("account/reset/<code>/<token>", login_views.reset, name="reset-link"),
]
