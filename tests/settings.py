"""The real settings, on a data folder that goes away with the test run."""

import atexit
import os
import shutil
import tempfile

for name in ("PUBLIC_URL", "HOSTS", "PROXY", "SECRET", "LIMIT_FACTOR"):
    os.environ.pop(f"BRIKWARS_{name}", None)
# Set by scripts/with-postgres. Nobody's real DATABASE_URL is ever used.
os.environ["DATABASE_URL"] = os.environ.get("BRIKWARS_TEST_DATABASE", "")
if os.environ["DATABASE_URL"]:
    os.environ["BRIKWARS_SECRET"] = "only for tests, and long enough to pass for a real secret"
os.environ["BRIKWARS_DATA"] = tempfile.mkdtemp(prefix="brikwars-test-")
atexit.register(shutil.rmtree, os.environ["BRIKWARS_DATA"], ignore_errors=True)

from brikwars_site.settings import *  # noqa: E402, F403

# Or each new test client would first read through all of the static files.
WHITENOISE_AUTOREFRESH = True
