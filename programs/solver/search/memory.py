"""How much more memory the process may take, where it runs under a cap such as `ulimit -v`."""

import sys
from pathlib import Path


def bytes_left() -> int | None:
    """Return the memory left under the process's cap, or None if there is no cap or no way to tell."""
    if sys.platform != "linux":
        return None
    import resource  # Windows has none

    # The fields of /proc/self/statm that give the pages in use: all of them, and those that hold data.
    limits = {0: resource.getrlimit(resource.RLIMIT_AS), 5: resource.getrlimit(resource.RLIMIT_DATA)}
    caps = {field: cap for field, (cap, _) in limits.items() if cap != resource.RLIM_INFINITY}
    if not caps:
        return None
    try:
        pages = Path("/proc/self/statm").read_bytes().split()
    except OSError:
        return None
    return min(cap - int(pages[field]) * resource.getpagesize() for field, cap in caps.items())
