from datetime import timedelta
from ipaddress import IPv4Network, IPv6Network
from pathlib import Path

import django_stubs_ext
from csp.constants import NONE, SELF

from sfrpg_site.settings.environment import PublicAddress

django_stubs_ext.monkeypatch()  # lets Django's classes take the type arguments that mypy asks for

PACKAGE_DIR = Path(__file__).resolve().parent.parent
# A wheel carries templates/ and static/ inside this package; a checkout has them beside it.
ASSETS_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent

DEBUG = False
ROOT_URLCONF = "sfrpg_site.urls"
WSGI_APPLICATION = "sfrpg_site.wsgi.application"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"
USE_I18N = False

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "axes",
    "django_htmx",
    "template_partials",
    "sfrpg_site.accounts",
    "characters",
    "campaigns",
]

MIDDLEWARE = [
    "csp.middleware.CSPMiddleware",  # first, so that static files and redirects carry the policy too
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "sfrpg_site.compression.CompressionMiddleware",
    "sfrpg_site.request_sizes.RequestSizeMiddleware",
    "sfrpg_site.accounts.repeated_posts.RepeatedPostMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "sfrpg_site.time_zone.TimeZoneMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "sfrpg_site.accounts.middleware.SignInRequiredMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "characters.web.errors.RefusalMiddleware",
    "sfrpg_site.accounts.rate_counter.RateLimitMiddleware",
    "axes.middleware.AxesMiddleware",
]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]
FORM_RENDERER = "sfrpg_site.form_renderer.SiteFormRenderer"

STATIC_URL = "static/"
STATICFILES_DIRS = [ASSETS_DIR / "static"]

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = "accounts:sign-in"
LOGIN_REDIRECT_URL = "home"
SESSION_COOKIE_AGE = int(timedelta(days=90).total_seconds())  # many groups meet once a month
PASSWORD_RESET_TIMEOUT = int(timedelta(hours=24).total_seconds())
SECURE_REDIRECT_EXEMPT = [r"^health/$"]  # a monitor may ask the server directly, over plain HTTP

# A whole table shares one router, so a lock is on the username and the address together.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_USERNAME_CALLABLE = "sfrpg_site.accounts.throttling.guessed_username"
AXES_LOCKOUT_CALLABLE = "sfrpg_site.accounts.throttling.locked_out"
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=10)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = True
AXES_DISABLE_ACCESS_LOG = True
AXES_SENSITIVE_PARAMETERS = ["kept", "invite", "next", "old_password", "new_password1", "new_password2"]

RATE_COUNTER = "sfrpg_site.accounts.rate_counter.count"
RATE_LIMITS = {
    "sign-in": (100, timedelta(minutes=15)),
    "sign-up": (60, timedelta(hours=1)),
    "printing": (120, timedelta(minutes=10)),
    "generating": (60, timedelta(minutes=10)),
    "exporting": (10, timedelta(hours=1)),
}

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

# A builder page posts each long text twice, as shown and as edited, and a large kit has many fields.
DATA_UPLOAD_MAX_MEMORY_SIZE = 10_000_000
DATA_UPLOAD_MAX_NUMBER_FIELDS = 2_500

AUTO_BACKUPS = False  # `server` sets these two
BACKUP_DIR = Path()

CHARACTER_POLICY = "campaigns.access.CampaignAccessPolicy"
CHARACTER_TABLE_RULES = "campaigns.table_rules.CampaignTableRules"
SIGN_UP_OPEN = True
SITE_URL = ""  # the address that other people use, where it is known
PUBLIC_ADDRESSES: list[PublicAddress] = []
PROXIES: list[IPv4Network | IPv6Network] = []
CSRF_FAILURE_VIEW = "sfrpg_site.addresses.csrf_failure"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "sfrpg_site.log_format.TokenHidingFormatter",
            "format": "{asctime} {levelname} {name}: {message}",
            "style": "{",
        }
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        # Django gives these two handlers of their own, which would write tokens.
        "django": {"handlers": [], "level": "WARNING"},
        "django.server": {"handlers": [], "propagate": True},
        "django.request": {"level": "ERROR"},
        # Its traceback advises a setting that a host cannot reach. The refusal logs a line of its own.
        "django.security.DisallowedHost": {"level": "CRITICAL"},
        "waitress.queue": {"level": "ERROR"},
    },
}
