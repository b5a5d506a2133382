"""The enchant spelling library, which may be missing, and what to install if it is."""

import sys
from collections.abc import Callable
from dataclasses import dataclass

from wordle.core.record import language_of
from wordle.system.problem import Problem

# By the distribution's ID in os-release.
_LINUX_COMMANDS = {
    "debian": "sudo apt install libenchant-2-2 aspell-{language}",
    "fedora": "sudo dnf install enchant2 hunspell-{language}",
    "arch": "sudo pacman -S enchant aspell aspell-{language}",
    "suse": "sudo zypper install enchant-2-backend-aspell aspell-{language}",
    "alpine": "apk add enchant2 enchant2-aspell aspell-{language}",
}


@dataclass(frozen=True)
class Enchant:
    provider: str
    knows: Callable[[str], bool]  # Takes letters only: enchant accepts 12345, and raises on NUL.


def open_enchant(lang: str) -> Enchant:
    try:
        import enchant  # Loads the C library, which takes as long as the rest of start-up.
    except (ImportError, AssertionError, OSError, AttributeError) as error:
        raise Problem(f"The enchant library is missing. {install_advice(lang)}") from error
    try:
        dictionary = enchant.Dict(lang)
    except enchant.errors.Error as error:
        raise Problem(f"enchant has no {lang} dictionary. {install_advice(lang)}") from error
    return Enchant(dictionary.provider.name, dictionary.check)


def install_advice(lang: str) -> str:
    language = language_of(lang)
    if sys.platform == "darwin":
        return "To get it: brew install enchant"
    if sys.platform == "win32":
        return (
            "To get it: on x86 Python, pip install --force-reinstall pyenchant. Other languages "
            "need their Hunspell .dic and .aff files in pyenchant's data folder."
        )
    for family in _linux_families():
        if family in _LINUX_COMMANDS:
            return f"To get it: {_LINUX_COMMANDS[family].format(language=language)}"
    return f"To get it, install your system's enchant 2 and aspell-{language} packages."


def _linux_families() -> list[str]:
    import platform  # Only for a failure, and slow to load.

    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return []
    return [release["ID"], *release.get("ID_LIKE", "").split()]
