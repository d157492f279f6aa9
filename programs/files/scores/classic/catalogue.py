"""What is known of the 1993 files, from the Total DOS Collection catalogue: sizes and checksums only."""

import zlib
from typing import NamedTuple


class KnownFile(NamedTuple):
    name: str
    versions: str
    size: int
    checksums: tuple[int, ...]
    """The CRC-32 of each copy that shipped."""
    record: int = 0
    """The number of bytes in an entry, going by the size."""
    current: bool = True

    @property
    def program(self) -> str:
        return "ABROAD" if self.name.startswith("ABROAD") else "PATIENCE"

    def __str__(self) -> str:
        return f"{self.name} of {self.versions}"


_CATALOGUE = (
    KnownFile("PATIENCE.BST", "v4.00 or v4.01", 3800, (0x04DB47B7, 0x751A3655), 38),
    KnownFile("ABROAD.BST", "v1.00 or v1.01", 3510, (0x65B4F03B,), 39),
    KnownFile("PATIENCE.DAT", "v4.00 or v4.01", 128, (0xE7953587, 0x1814A8EA)),
    KnownFile("ABROAD.DAT", "v1.00 or v1.01", 120, (0xFDBEE0E6, 0x0EEB5FF5)),
    KnownFile("PATIENCE.BST", "v3.3", 3400, (0xB4B06AE4, 0x5206FA3B), 34, current=False),
    KnownFile("BST.DAT", "PATIENCE v3.0", 3060, (0x8B4236DA,), 34, current=False),
)
_LARGEST_BLOCK = 4096


def has_size(data: bytes, size: int) -> bool:
    """Return whether `data` is `size` bytes, but for what DOS and modems left after a file's end."""
    tail = data[size:]
    ordinary = tail.startswith(b"\x1a") or not tail.strip(b"\x1a\0 \r\n")
    return len(data) >= size and len(tail) < _LARGEST_BLOCK and ordinary


def identify(data: bytes) -> KnownFile | None:
    """Return the file that has this size, padded or not."""
    fitting = [known for known in _CATALOGUE if has_size(data, known.size)]
    # Padding can make one file as long as another, but no file ends in a Ctrl-Z of its own.
    unpadded = [known for known in fitting if data[known.size - 1] != 0x1A] or fitting
    return max(unpadded, key=lambda known: known.size, default=None)


def is_as_shipped(data: bytes, known: KnownFile) -> bool:
    return zlib.crc32(data[: known.size]) in known.checksums
