"""Django's settings. Those that a host can change come from environment.py."""

from urllib.parse import urlsplit

from django.utils.functional import lazy

from brikwars_site import environment
from cards import folders

DATA_FOLDER = environment.data_folder()
PRINT_CACHE = DATA_FOLDER / "print-cache"
PUBLIC_URL = environment.public_url()
PROXY = environment.proxy()
LIMIT_FACTOR = environment.limit_factor()

DEBUG = False
# Lazy, so that a command which stores nothing needs no data folder.
SECRET_KEY = environment.configured_secret() or lazy(environment.stored_secret, str)(DATA_FOLDER)
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
if _public_host := urlsplit(PUBLIC_URL).hostname:
    ALLOWED_HOSTS.append(_public_host)
ALLOWED_HOSTS += environment.other_hosts()
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
CSRF_FAILURE_VIEW = "brikwars_site.views.csrf_failure"
CSRF_COOKIE_NAME = "brikwars_csrf"
CSRF_COOKIE_HTTPONLY = True

# Only a proxy can tell us that a request came by HTTPS.
if PROXY and PUBLIC_URL.startswith("https:"):
    SECURE_SSL_REDIRECT = True
    CSRF_COOKIE_SECURE = True
    SECURE_HSTS_INCLUDE_SUBDOMAINS = True
    SECURE_HSTS_PRELOAD = True
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]

INSTALLED_APPS = [
    "brikwars_site",
    "armies",
    "creations",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_htmx",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "brikwars_site.middleware.TextCompression",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "brikwars_site.middleware.page_headers",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "creations.access.middleware.device_cookie",
    "creations.access.middleware.HoldLibrary",
    "brikwars_site.middleware.PlainRefusals",
]
ROOT_URLCONF = "brikwars_site.urls"
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [folders.TEMPLATES],
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
                "brikwars_site.offline.context.keeping",
            ],
            "builtins": [
                "django.templatetags.static",
                "creations.templatetags.fields",
                "creations.templatetags.display",
            ],
        },
    }
]
STATIC_URL = "/static/"
STATICFILES_DIRS = [folders.STATIC, ("docs/images", folders.DOCS / "images")]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "brikwars_site.releases.HashedAddresses"},
}
WHITENOISE_USE_FINDERS = True

DATABASES = {"default": environment.database(DATA_FOLDER)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# A design with every list full has about 1,300 fields, and a pasted army file up to 50 MB.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 3000
DATA_UPLOAD_MAX_MEMORY_SIZE = 56 * 1024 * 1024

USE_I18N = False
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"keyless": {"()": "brikwars_site.logs.KeylessFormatter"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "keyless"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django.security.DisallowedHost": {"level": "CRITICAL"},
        "django": {"level": "ERROR"},
        "waitress.queue": {"level": "ERROR"},
    },
}
