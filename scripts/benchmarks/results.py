"""Timing, and holding figures against their targets."""

import time
from collections.abc import Callable, Mapping
from statistics import median


def seconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def medians(actions: Mapping[str, Callable[[], object]], rounds: int) -> dict[str, float]:
    """The actions take turns, so that a slow spell of the machine hits them all."""
    times = [{name: seconds(action) for name, action in actions.items()} for _ in range(rounds)]
    return {name: median(turn[name] for turn in times) for name in actions}


class Results:
    def __init__(self) -> None:
        self.missed = False

    def note(self, what: str, value: float, unit: str = "s") -> None:
        print(f"{what:<62}{value:9.3f} {unit}", flush=True)

    def at_least(self, what: str, value: float, target: float) -> None:
        self._held(what, value, f"at least {target:g}", value >= target)

    def at_most(self, what: str, value: float, target: float) -> None:
        self._held(what, value, f"at most {target:g}", value <= target)

    def _held(self, what: str, value: float, target: str, met: bool) -> None:
        self.missed |= not met
        print(f"{what:<62}{value:9.2f}   {target}: {'met' if met else 'MISSED'}", flush=True)
