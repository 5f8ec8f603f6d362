from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.validators import UnicodeUsernameValidator
from django.db import models
from django.utils import timezone


def username_key(username: str) -> str:
    """Phones capitalize the first letter unasked, so a username's case never matters."""
    return AbstractBaseUser.normalize_username(username.strip()).casefold()


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(key=username_key(username or ""))

    def create_user(self, username: str, password: str | None = None) -> "User":
        user = self.model(username=username)
        user.set_password(password)
        user.save(using=self._db)
        return user


class User(AbstractBaseUser):
    """A username and a password. There is no email address, because nothing sends mail."""

    class Theme(models.TextChoices):
        DARK = "dark"
        LIGHT = "light"
        SYSTEM = "system", "As this device is set"

    username = models.CharField(max_length=40, unique=True, validators=[UnicodeUsernameValidator()])
    key = models.CharField(max_length=160, unique=True, editable=False)
    display_name = models.CharField(max_length=60, blank=True)
    theme = models.CharField(max_length=10, choices=Theme, default=Theme.DARK, blank=True)
    joined_at = models.DateTimeField(default=timezone.now, editable=False)
    is_first = models.BooleanField(default=False, editable=False)
    is_host = models.BooleanField(default=False, editable=False)  # may issue password reset links

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["is_first"], condition=models.Q(is_first=True), name="one_first_account"
            )
        ]

    def __str__(self) -> str:
        return self.display_name or self.username

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.key = username_key(self.username)
        super().save(*args, **kwargs)


class Tally(models.Model):
    """How often one account or address has done one rate-limited thing in the present period."""

    key = models.CharField(primary_key=True, max_length=100)
    uses = models.PositiveIntegerField(default=0)
    ends_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.key


class FormPost(models.Model):
    """The last form that a browser posted, with the redirect that answered it."""

    key = models.CharField(primary_key=True, max_length=64)
    browser = models.CharField(max_length=64)
    posted_at = models.DateTimeField(default=timezone.now)
    status = models.PositiveSmallIntegerField(null=True)  # empty until it is answered
    location = models.TextField(blank=True)
    cookies = models.TextField(blank=True)

    def __str__(self) -> str:
        return self.key
