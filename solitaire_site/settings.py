"""Settings, from the environment. `docs/settings.md` lists the variables."""

from typing import Any

from frontend.assets import LOCALE_DIR, fingerprint, languages
from solitaire_site import environment

DATA_DIR = environment.create_data_dir()
DEBUG = environment.switch("SOLITAIRE_DEBUG", default=False)
RATE_LIMITS = environment.switch("SOLITAIRE_RATE_LIMITS", default=True)
REDIS_URL = environment.redis_url()
SECRET_KEY = environment.text("SECRET_KEY") or environment.read_or_create_secret_key(DATA_DIR)
ALLOWED_HOSTS = environment.allowed_hosts() or ["localhost", "127.0.0.1", "[::1]"]
CSRF_TRUSTED_ORIGINS = environment.trusted_origins()
TRUSTED_PROXIES = environment.trusted_proxies()
METRICS_TOKEN = environment.metrics_token()
CLEANS_UP = environment.switch("SOLITAIRE_CLEAN_UP", default=True)
CHECKS_PLAY = environment.switch("SOLITAIRE_SUSPECT_PLAY", default=True)
WORKERS = environment.number("SOLITAIRE_WORKERS", default=1, most=64)
POOL_SIZE = environment.number("SOLITAIRE_POOL_SIZE", default=30, most=10_000)

if environment.https_only():
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    # These ask for HSTS on subdomains and in browsers' preload lists. That would bind the
    # operator's other sites, for a year or more, so it is not this one's to decide.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

INSTALLED_APPS = [
    "daphne",
    "solitaire_site.apps.AdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_tasks",
    "django_tasks_db",
    "games",
    "frontend",
]
MIDDLEWARE = [
    "solitaire_site.middleware.probes.ProbesFirst",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "solitaire_site.middleware.sessions.SessionMiddleware",
    "solitaire_site.middleware.links.StrayPunctuation",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "games.languages.choice.AccountLanguage",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
ROOT_URLCONF = "solitaire_site.urls"
ASGI_APPLICATION = "solitaire_site.asgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["django.templatetags.i18n", "django.templatetags.l10n"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "games.common.pages.variants_context",
                "games.players.views.player_context",
            ],
        },
    }
]

DATABASES = {"default": environment.database(DATA_DIR)}
# In the database even where there is Redis: jobs then outlive it, as solo play does.
TASKS = {"default": {"BACKEND": "django_tasks_db.DatabaseBackend", "QUEUES": ["default", "coach"]}}

CHANNEL_LAYERS: dict[str, Any] = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
CACHES: dict[str, Any] = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 50_000},
    }
}
if REDIS_URL:
    # Unlike the core layer, the pub/sub one keeps idle sockets and outlives a Redis restart.
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [REDIS_URL]},
    }
    CACHES["default"] = {
        "BACKEND": "solitaire_site.cache.SharedRedisCache",
        "LOCATION": REDIS_URL,
        "OPTIONS": {
            "pool_class": "redis.BlockingConnectionPool",
            "max_connections": 16,
            "timeout": 1,
            "socket_connect_timeout": 1,
            "socket_timeout": 1,
        },
    }

# The address names the files' content, so a browser may keep them for ever.
STATIC_URL = f"/static/{fingerprint()}/"
STATIC_ROOT = DATA_DIR / "static" / fingerprint()

AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = "/login"
PASSWORD_RESET_TIMEOUT = 3600

_mail = environment.mail_server()
SENDS_MAIL = bool(_mail.host)
SITE_URL = environment.site_url()
DEFAULT_FROM_EMAIL = environment.text("EMAIL_FROM")
EMAIL_HOST, EMAIL_PORT = _mail.host, _mail.port
EMAIL_HOST_USER, EMAIL_HOST_PASSWORD = _mail.user, _mail.password
EMAIL_USE_TLS, EMAIL_USE_SSL = _mail.scheme == "smtp+tls", _mail.scheme == "smtps"
EMAIL_TIMEOUT = 10

SESSION_ENGINE = "games.players.sessions"
SESSION_COOKIE_AGE = 400 * 24 * 3600  # A guest is their cookie; browsers allow 400 days.
CSRF_FAILURE_VIEW = "games.common.pages.csrf_failure"
DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024
USE_I18N = True
LANGUAGE_CODE = "en"
LANGUAGES = languages()
LOCALE_PATHS = [LOCALE_DIR]  # Named here, they come before Django's own.
LANGUAGE_COOKIE_AGE = SESSION_COOKIE_AGE
TIME_ZONE = "UTC"

_logs_requests = environment.switch("SOLITAIRE_ACCESS_LOG", default=False)
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "solitaire_site.logs.RedactingFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "filters": {"brief": {"()": "solitaire_site.logs.NoTracebackForRefusals"}},
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": "plain", "filters": ["brief"]}
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "channels_redis": {"level": "CRITICAL"},  # A traceback a second while Redis is down.
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        "django.security.DisallowedHost": {"level": "CRITICAL"},  # Its page says what to do.
        "solitaire_site": {"level": "INFO"},
        "solitaire_site.access": {"level": "INFO" if _logs_requests else "WARNING"},
    },
}
