"""Writing a file whole or not at all."""

import os
from collections.abc import Iterable
from pathlib import Path

from wordle.system.problem import Problem


def replace_file(path: Path, lines: Iterable[str]) -> None:
    """Until the new text is all on the disk, the old one stays."""
    is_stream = path.exists() and not path.is_file()  # Such as a pipe, which must stay one.
    target = path if is_stream else path.resolve()
    draft = target if is_stream else target.with_name(f"{target.name}.{os.getpid()}.new")
    try:
        with draft.open("w", encoding="utf-8", newline="\n") as file:
            file.writelines(f"{line}\n" for line in lines)
            if not is_stream:
                file.flush()
                os.fsync(file.fileno())
        if not is_stream:
            draft.replace(target)
    except OSError as error:
        raise Problem(f"Cannot write {path}: {error.strerror}.") from error
    finally:
        if not is_stream and draft.exists():
            draft.unlink()
