import base64
import io

from PIL import Image

RED, BLUE = (220, 30, 30), (30, 30, 220)


def encoded(image, kind="JPEG", **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def halves(size=(600, 200)):
    """Red on the left, blue on the right."""
    image = Image.new("RGB", size, RED)
    image.paste(BLUE, (size[0] // 2, 0, *size))
    return image


def as_data_url(data):
    return "data:image/png;base64," + base64.b64encode(data).decode()
