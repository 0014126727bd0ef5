"""Content hashes and the seeds derived from them."""

import hashlib
import json


def digest(*parts: object) -> str:
    """A hash of JSON values that is the same on every machine and in every process."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:20]


def derive_seed(*parts: object) -> int:
    """A seed that fits a signed 32-bit integer, which every provider accepts."""
    return int(digest(*parts), 16) % 2**31
