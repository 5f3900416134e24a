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
    times: dict[str, list[float]] = {name: [] for name in actions}
    for _ in range(rounds):
        for name, action in actions.items():
            times[name].append(seconds(action))
    return {name: median(taken) for name, taken in times.items()}


class Results:
    """Prints each figure as it comes, and remembers whether any missed its target."""

    def __init__(self) -> None:
        self.missed = False

    def note(self, what: str, value: float, unit: str = "s") -> None:
        print(f"{what:<62}{value:9.3f} {unit}", flush=True)

    def at_least(self, what: str, value: float, target: float) -> None:
        self._judge(what, value, f"at least {target:g}", value >= target)

    def at_most(self, what: str, value: float, target: float) -> None:
        self._judge(what, value, f"at most {target:g}", value <= target)

    def _judge(self, what: str, value: float, target: str, met: bool) -> None:
        if not met:
            self.missed = True
        verdict = "met" if met else "MISSED"
        print(f"{what:<62}{value:9.2f}   {target}: {verdict}", flush=True)
