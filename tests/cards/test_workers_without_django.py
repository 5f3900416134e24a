"""Print workers stay small and start quickly, since they never import Django."""

import pytest

from armies.printing.job import PrintOptions, print_job
from cards.printing import press
from cards.printing.pool import WORKERS
from tests.builders import minifig, priced


@pytest.mark.slow
def test_a_worker_that_has_set_bound_and_drawn_a_card_has_not_imported_django():
    """One card goes to one worker, which also gets the next job."""
    job = print_job(priced(minifig(name="Without Django")), PrintOptions(parts=("cards",)))
    press.page_pictures(job, range(1))
    modules = WORKERS.run(eval, "list(__import__('sys').modules)")
    assert "weasyprint" in modules
    assert "pikepdf" in modules
    assert "pypdfium2" in modules
    assert "django" not in modules
