"""WeasyPrint without our tuning, to compare with. Run it in a `Pool` that does nothing else."""

from unittest import mock

from cards.printing.typeset import Manuscript, Typeset, typeset


def typeset_plainly(manuscript: Manuscript) -> Typeset:
    with mock.patch("cards.printing.tuning.install.tune_weasyprint"):
        return typeset(manuscript)
