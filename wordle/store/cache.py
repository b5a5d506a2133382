"""What took long to work out and can be worked out again. Deleting any of it loses nothing."""

import json
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress

from wordle.core.advice import Suggestion
from wordle.errors import WordleError
from wordle.store.paths import cache_folder, replace_file


def cached_openers(
    key: Iterable[str], allowed: Collection[str], find: Callable[[], list[Suggestion]]
) -> list[Suggestion]:
    """`key` holds all that they depend on."""
    import hashlib  # It loads OpenSSL, and most commands do without.

    digest = hashlib.sha256("\n".join(key).encode()).hexdigest()
    path = cache_folder() / f"openers-{digest[:32]}.json"
    with suppress(OSError, ValueError, TypeError, RecursionError):
        kept = [Suggestion(word, float(mean)) for word, mean in json.loads(path.read_bytes())]
        if kept and all(it.word in allowed and 1 <= it.expected_guesses < 1000 for it in kept):
            return kept
    found = find()
    with suppress(OSError, WordleError):
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, [json.dumps([[it.word, it.expected_guesses] for it in found])])
    return found
