"""The enchant spelling library, which may be missing, and what to install if it is."""

import sys
from collections.abc import Callable, Sequence
from typing import NamedTuple

from wordle.core.record import language_of
from wordle.errors import WordleError

# By the distribution's ID in os-release.
_LINUX_COMMANDS = {
    "debian": "sudo apt install libenchant-2-2 {debian}",
    "fedora": "sudo dnf install enchant2 hunspell-{language}",
    "arch": "sudo pacman -S enchant aspell aspell-{language}",
    "suse": "sudo zypper install enchant-2-backend-aspell aspell-{language}",
    "alpine": "apk add enchant2 enchant2-aspell aspell-{language}",
}
_DEBIAN_ASPELL = """am ar bg bn br ca cs cy da de el en eo es et eu fa fo fr ga gu he hi hr hsb
    hu hy is it kk kn ku lt lv ml mr nl no or pa pl ro ru sk sl sv ta te tl uk uz"""
_DEBIAN_HUNSPELL = "af an be bo bs dz gd gl gug id kmr ko lo mn ne oc si sr sw th tr vi"
_DEBIAN = {
    **{language: f"aspell-{language}" for language in _DEBIAN_ASPELL.split()},
    **{language: f"hunspell-{language}" for language in _DEBIAN_HUNSPELL.split()},
    **{"nb": "aspell-no", "nn": "aspell-no", "pt": "aspell-pt-br", "fi": "libenchant-2-voikko"},
}
_TRIED = 50


class Enchant(NamedTuple):
    provider: str
    knows: Callable[[str], bool]  # Takes letters only: enchant accepts 12345, and raises on NUL.


def open_enchant(lang: str, common_words: Sequence[str] = ()) -> Enchant:
    """A dictionary that knows none of the first few `common_words` is taken for broken."""
    try:
        import enchant  # Loads the C library, which takes as long as the rest of start-up.
    except (ImportError, AssertionError, OSError, AttributeError) as error:
        raise WordleError(f"The enchant library is missing. {install_advice(lang)}") from error
    try:
        dictionary = enchant.Dict(lang)
    except enchant.errors.Error as error:
        raise WordleError(f"enchant has no {lang} dictionary. {install_advice(lang)}") from error
    if common_words and not any(map(dictionary.check, common_words[:_TRIED])):
        raise WordleError(
            f"enchant's {lang} dictionary knows no word. To mend that, check its files; on "
            "Windows, install under a folder whose path has no accents."
        )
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
            if family == "debian" and language not in _DEBIAN:
                return "To get one, put its Hunspell files in ~/.config/enchant/hunspell."
            names = {"language": language, "debian": _DEBIAN.get(language)}
            return f"To get it: {_LINUX_COMMANDS[family].format(**names)}"
    return f"To get it, install your system's enchant 2 and aspell-{language} packages."


def _linux_families() -> list[str]:
    import platform  # Only for a failure, and slow to load.

    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return []
    return [release["ID"], *release.get("ID_LIKE", "").split()]
