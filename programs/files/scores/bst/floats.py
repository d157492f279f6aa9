"""The floating-point forms in which DOS compilers stored a number."""

import math
import struct

FLOAT_WIDTHS = {"single": 4, "basic-single": 4, "real": 6, "double": 8, "basic-double": 8}
"""The widths of IEEE 754, of the Microsoft Binary Format of older BASICs, and of Turbo Pascal's own."""

_IEEE = {"single": "<f", "double": "<d"}

# The others have an exponent byte, and a little-endian fraction whose leading 1 gives way to the sign.
# 52 is 0.110100b x 2^6, so its exponent is 128 + 6, and its fraction's top byte is 0101 0000b.
_BIAS = 128


def read_float(kind: str, raw: bytes) -> float:
    if kind in _IEEE:
        return float(struct.unpack(_IEEE[kind], raw)[0])
    exponent, fraction = (raw[0], raw[1:]) if kind == "real" else (raw[-1], raw[:-1])
    bits, number = 8 * len(fraction), int.from_bytes(fraction, "little")
    sign_bit = 1 << bits - 1
    size = math.ldexp(number | sign_bit, exponent - _BIAS - bits) if exponent else 0.0
    return -size if number & sign_bit else size


def float_bytes(kind: str, number: float) -> bytes:
    if kind in _IEEE:
        return struct.pack(_IEEE[kind], number)
    width = FLOAT_WIDTHS[kind]
    if not number:
        return bytes(width)
    bits = 8 * (width - 1)
    mantissa, power = math.frexp(abs(number))
    fraction = (int(math.ldexp(mantissa, bits)) - ((number > 0) << bits - 1)).to_bytes(width - 1, "little")
    exponent = bytes((power + _BIAS,))
    return exponent + fraction if kind == "real" else fraction + exponent
