"""Takes in the second copies of a journal or a score table that a sync service has left beside ours."""

from collections.abc import Iterator

from programs.files.backup.archive import in_conflict_with, read_whole
from programs.files.backup.restoring import Restoration
from programs.files.store.disk import FileError
from programs.files.store.folder import Folder, MemoryFolder


def take_in_conflict_copies(folder: Folder, source: Folder) -> Iterator[str]:
    """Yield a sentence on each copy in `source`. One that is taken in becomes a kept copy."""
    for name, original in [(name, in_conflict_with(name)) for name in sorted(source.names())]:
        if original:
            try:
                yield _take_in(folder, source, name, original)
            except FileError as error:
                yield f"{name} is left out: {error}"


def _take_in(folder: Folder, source: Folder, name: str, original: str) -> str:
    with folder.locked():
        copy = MemoryFolder({original: read_whole(source, name) or b""})
        restoration = Restoration(copy, folder, original.partition(".")[0])
        if restoration.left_out:
            raise restoration.left_out[0]
        if restoration.doubtful_totals or restoration.has_classic_scores:
            raise FileError("import it yourself, since there is a question about it")
        restoration.carry_out()
        source.rename(name, source.next_copy_of(original))
    return f"{name} has been taken in"
