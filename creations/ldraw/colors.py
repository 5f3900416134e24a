"""LDraw's colour codes."""

import re
from collections.abc import Mapping
from typing import NamedTuple

INHERITED = 16  # That of the line which places the file.
EDGE = 24
_DIRECT = 0x2000000  # Plus 0xRRGGBB.
_LAST_DIRECT = 0x3FFFFFF  # From 0x3000000 on, a direct colour is transparent.
_OPAQUE = 255
_HALF_CLEAR = 128
_DEFINITION = re.compile(
    r"^[ \t]*0[ \t]+!COLOUR\s+\S+\s+CODE\s+(?P<code>[0-9]{1,7})"
    r"\s+VALUE\s+(?:#|0x)(?P<value>[0-9a-f]{6})"
    r"\s+EDGE\s+\S+(?:\s+ALPHA\s+(?P<alpha>[0-9]{1,3}))?",
    re.IGNORECASE | re.MULTILINE,
)
# Each code with its red, green, blue and alpha, for a Studio file on a machine without the parts
# library. The values are those of LDConfig.ldr, by LDraw.org (CC BY 2.0).
_STANDARD = """
0:1b2a34 1:1e5aa8 2:00852b 3:069d9f 4:b40000 5:d3359d 6:543324 7:8a928d 8:545955 9:97cbd9 10:58ab41
11:00aaa4 12:f06d61 13:f6a9bb 14:fac80a 15:f4f4f4 17:add9a8 18:ffd67f 19:b0a06f 20:afbed6
21:e0ffb0f0 22:671f81 23:0e3e9a 25:d67923 26:901f76 27:a5ca18 28:897d62 29:ff9ecd 30:a06eb9
31:cda4de 32:000000d2 33:0020a080 34:23784180 35:56e64680 36:c91a0980 37:df669580 38:ff800d80
39:c1dff080 40:635f5280 41:559ab780 42:c0ff0080 43:aee9ef80 44:96709f80 45:fc97ac80 46:f5cd2f80
47:fcfcfc80 52:a5a5cb80 54:dab00080 57:f08f1c80 60:645a4c 61:6c96bf 62:3cb371 63:aa4d8e 64:1b2a34
65:fac80a 66:f5cd2f80 67:fcfcfc80 68:fdc383 69:8a12a8 70:5f3109 71:969696 72:646464 73:7396c8
74:7fc475 75:000000 76:635f61 77:fecccf 78:ffc995 79:eeeeeef0 80:767676 81:c2c06f 82:dbac34
83:0a1327 84:aa7d55 85:441a91 86:7b5d41 87:3e3c39 89:1c58a7 92:bb805a 100:f9b7a5 110:26469a
112:4861ac 114:df669580 115:b7d425 117:eeeeee80 118:9cd6cc 120:deea92 125:f9a777 128:ad6140
129:64006180 132:000000 133:000000 134:764d3b 135:a0a0a0 137:5b7590 142:deac66 148:484d48 150:989b99
151:c8c8c8 178:83724f 179:898788 183:f6f2df 184:d60026 185:0059a3 186:008e3c 189:ac8247 191:fcac00
200:708224 212:9dc3f7 216:872b17 218:8e5597 219:564e9d 226:ffec6c 227:b5d96c80 231:fcb76d80
232:77c9d8 234:fbe89080 256:1b2a34 272:19325a 273:1e5aa8 284:c281a580 285:7dc29180 288:00451a
293:6babe480 294:bdc6adf0 295:ff94c2 297:aa7f2e 300:c27f53 302:aee9ef80 308:352100 313:abd9ff
320:720012 321:469bc3 322:68c3e2 323:d3f2ea 324:b40000 326:e2f99a 329:f5f3d7f0 330:77774e 334:dfc176
335:88605e 339:c0ff0080 341:f08f1c80 350:d67923 351:f785b1 353:ff6d77 360:fcfcfcf0 362:aee9efc8
363:635f52c8 364:df6695c8 365:671f81c8 366:d86d2c 367:237841c8 368:edff21 370:755945 373:75657d
375:8a928d 378:708e7c 379:70819a 383:cecece 406:19325a 449:671f81 450:d27744 462:f58624 484:91501c
490:a5ca18 493:656761 494:d0d0d0 495:ae7a59 496:969696 503:bcb4a5 504:898788 507:fa9c1c 508:ff8014
509:cf8a47 510:78fc78 511:f4f4f4 10002:00852b 10010:58ab41 10026:901f76 10030:a06eb9 10031:cda4de
10035:56e64680 10036:c91a0980 10043:aee9ef80 10045:97cbd9 10046:ad659a 10047:ffffff10 10049:fecccf
10070:5f3109 10073:7396c8 10078:ffc995 10226:ffec6c 10308:352100 10320:720012 10321:469bc3
10322:68c3e2 10323:d3f2ea 10351:56e64680 10366:0020a0c8 10378:708e7c 10484:91501c
"""


class Color(NamedTuple):
    red: int
    green: int
    blue: int
    alpha: int = _OPAQUE


_UNKNOWN = Color(160, 165, 169)
_EDGE_COLOR = Color(40, 40, 40)


def color_code(typed: str) -> int:
    """One that cannot be read inherits, as Studio's -1 does."""
    try:
        is_hexadecimal = typed[:2].lower() == "0x"
        code = int(typed, 16 if is_hexadecimal else 10)
    except ValueError:
        return INHERITED
    return code if 0 <= code <= _LAST_DIRECT else INHERITED


def standard_colors() -> dict[int, Color]:
    colors = {}
    for pair in _STANDARD.split():
        code, _, channels = pair.partition(":")
        colors[int(code)] = Color(*bytes.fromhex(channels))
    return colors


def colors_defined_in(text: str) -> dict[int, Color]:
    colors = {}
    for definition in _DEFINITION.finditer(text):
        red, green, blue = bytes.fromhex(definition["value"])
        alpha = min(int(definition["alpha"] or _OPAQUE), _OPAQUE)
        colors[int(definition["code"])] = Color(red, green, blue, alpha)
    return colors


def color_of(code: int, defined: Mapping[int, Color]) -> Color:
    if code >= _DIRECT:
        kind, red, green, blue = code.to_bytes(4)
        return Color(red, green, blue, _OPAQUE if kind == 2 else _HALF_CLEAR)
    if code == EDGE:
        return _EDGE_COLOR
    if code == INHERITED:
        return _UNKNOWN
    return defined.get(code, _UNKNOWN)
