"""A cache of slow calculations, as JSON files. Deleting any of them loses nothing."""

import hashlib
import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, TypeVar

from wordle.errors import WordleError
from wordle.files.paths import cache_folder, replace_file

T = TypeVar("T")

_DIGEST_LENGTH = 32  # This many hexadecimal digits keep file names both short and distinct.


def cached(
    name: str, key: Iterable[str], calculate: Callable[[], Any], parse: Callable[[Any], T]
) -> T:
    """Return a result from the cache, or calculate it and try to store it.

    Args:
        name: The start of the cache file's name.
        key: Everything that the result depends on.
        calculate: Returns the result as values that `json` can write.
        parse: Converts those values to the result. It must raise ValueError or TypeError if they
            are not valid, because the file may have been damaged or edited.
    """
    digest = hashlib.sha256("\n".join(key).encode()).hexdigest()
    path = cache_folder() / f"{name}-{digest[:_DIGEST_LENGTH]}.json"
    with suppress(OSError, ValueError, TypeError, RecursionError):
        return parse(json.loads(path.read_bytes()))

    values = calculate()
    with suppress(OSError, WordleError):
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, [json.dumps(values).encode()])
    return parse(values)
