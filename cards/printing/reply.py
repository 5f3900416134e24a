"""What a print worker sends back. It is not in `worker`, which runs under the name `__main__`."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Reply:
    outcome: object  # What the call returned, or a PrintError.
    peak_megabytes: float
