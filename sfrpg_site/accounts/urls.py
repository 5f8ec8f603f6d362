from django.urls import path

from sfrpg_site.accounts import password_reset, phones, sign_up, views

app_name = "accounts"
urlpatterns = [
    path("", views.account, name="account"),
    path("sign-up/", sign_up.SignUpView.as_view(), name="sign-up"),
    path("sign-in/", views.SignInView.as_view(), name="sign-in"),
    path("sign-out/", views.sign_out, name="sign-out"),
    path("password/", views.change_password, name="change-password"),
    path("phones/", phones.page, name="phones"),
    path("export/", views.download, name="export"),
    path("delete/", views.delete, name="delete"),
    path("reset-links/", password_reset.issue, name="reset-links"),
    path(
        "reset/<slug:uidb64>/<slug:token>/", password_reset.ResetPasswordView.as_view(), name="reset-password"
    ),
]
