"""Where the instance keeps its data and whom it answers."""

from pathlib import Path

import environ

env = environ.Env()

DATA_DIR = Path(env.str("SWD6_DATA_DIR", "data")).resolve()
DEBUG = env.bool("DEBUG", False)
SECRET_KEY = env.str("SECRET_KEY", "")
ALLOWED_HOSTS = ["localhost", "127.0.0.1"]
PUBLIC_URL = env.str("PUBLIC_URL", "")
DEMO_ENABLED = env.bool("DEMO_ENABLED", True)
MEDIA_ROOT = DATA_DIR / "uploads"
DATABASES = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "swd6.sqlite3",
        "OPTIONS": {"transaction_mode": "IMMEDIATE", "timeout": 20},
    }
}
