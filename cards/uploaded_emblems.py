"""Sets an uploaded emblem on a square field, as ours have theirs.

It is a small JPEG, because every card embeds it, and WeasyPrint would compress a PNG anew for each.
"""

import io

from PIL import Image

_SIDE = 400  # Pixels: 270 dpi on the largest back.
_MARGIN = 24  # Around a cut-out. A photo reaches the edge.
_QUALITY = 85


def on_a_field(photo: bytes, color: str) -> bytes:
    emblem = Image.open(io.BytesIO(photo))
    room = _SIDE - 2 * _MARGIN if emblem.mode == "RGBA" else _SIDE
    scale = room / max(emblem.size)
    width, height = (max(1, round(side * scale)) for side in emblem.size)
    fitted = emblem.convert("RGBA").resize((width, height), Image.Resampling.LANCZOS)
    field = Image.new("RGB", (_SIDE, _SIDE), color)
    field.paste(fitted, ((_SIDE - width) // 2, (_SIDE - height) // 2), mask=fitted)
    file = io.BytesIO()
    field.save(file, "JPEG", quality=_QUALITY)
    return file.getvalue()
