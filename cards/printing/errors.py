"""The ways in which printing fails, each with the status that a page answers with."""


class PrintError(Exception):
    """A PDF could not be made. The message is for the player, and names the cause."""

    http_status = 503


class WorkerTooSlowError(PrintError):
    """A worker was stopped at the time limit."""


class NothingToPrintError(PrintError):
    http_status = 422


class BadOptionsError(PrintError):
    http_status = 422


class TooManyCardsError(PrintError):
    http_status = 413


class PrinterBusyError(PrintError):
    http_status = 429
