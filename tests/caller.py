"""A player over real HTTP. It lives with the scripts, since the benchmarks use it too."""

from scripts.harness.caller import Answer, Caller

__all__ = ["Answer", "Caller"]
