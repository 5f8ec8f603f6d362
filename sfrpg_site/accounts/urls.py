from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import LogoutView
from django.urls import path

from sfrpg_site.accounts import sign_up, views

app_name = "accounts"
urlpatterns = [
    path("", views.account, name="account"),
    path("sign-up/", sign_up.SignUpView.as_view(), name="sign-up"),
    path("sign-in/", views.SignInView.as_view(), name="sign-in"),
    path("sign-out/", login_not_required(LogoutView.as_view()), name="sign-out"),
    path("password/", views.change_password, name="change-password"),
]
