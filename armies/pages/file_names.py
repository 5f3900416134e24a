import re


def file_name(title: str, extension: str) -> str:
    """A name that every system takes, in the title's own alphabet."""
    stem = "-".join(re.findall(r"\w+", re.sub("['’]", "", title)))[:60].strip("-")
    reserved = re.fullmatch(r"(?i)con|prn|aux|nul|(com|lpt)\d|", stem)
    return f"{f'army-{stem}'.strip('-') if reserved else stem}.{extension}"
