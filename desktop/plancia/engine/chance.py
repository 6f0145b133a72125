"""Derives rolls and draws from the seed and a counter alone, so that undo is never a re-roll."""

from _blake2 import blake2b  # what hashlib offers, without the 4 MB of OpenSSL that it would load


def index(seed: int, stream: str, count: int, size: int) -> int:
    """Returns the `count`-th number of a stream, uniform in `range(size)` and the same on every system."""
    digest = blake2b(f"{seed}/{stream}/{count}".encode(), digest_size=16).digest()
    return int.from_bytes(digest) % size
