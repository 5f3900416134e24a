"""Makes WeasyPrint faster without changing what it draws. This runs in a worker.

These modules reach into WeasyPrint, so pyproject.toml holds it to one major version.
tests/cards/test_tuning.py compares their pages with those of an untouched WeasyPrint.
"""
