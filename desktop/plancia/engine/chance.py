"""Rolls and draws as a pure function of the seed and a counter, so that undo is never a re-roll."""

from _blake2 import blake2b  # what hashlib offers, without the 4 MB of OpenSSL that it would load


def index(seed: int, stream: str, count: int, size: int) -> int:
    """The `count`-th number of a stream, uniform in `range(size)`. The same on every Python and system."""
    digest = blake2b(f"{seed}/{stream}/{count}".encode(), digest_size=16).digest()
    return int.from_bytes(digest) % size
