"""The real settings, on a data folder that goes away with the test run."""

import atexit
import os
import shutil
import tempfile

os.environ.pop("BRIKWARS_PUBLIC_URL", None)
os.environ["BRIKWARS_DATA"] = tempfile.mkdtemp(prefix="brikwars-test-")
atexit.register(shutil.rmtree, os.environ["BRIKWARS_DATA"], ignore_errors=True)

from brikwars_site.settings import *  # noqa: E402, F403
