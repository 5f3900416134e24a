"""What is raised when the parts library cannot be fetched."""


class FetchError(Exception):
    """The message is for whoever runs the site, and names the cause."""
