"""The enchant spelling library, which may be missing, and advice on how to install it."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple

from wordle.core.record import language_of
from wordle.core.translation import _
from wordle.errors import WordleError

# The install command for each Linux distribution, by its ID in /etc/os-release.
_LINUX_COMMANDS = {
    "debian": "sudo apt install libenchant-2-2 {debian_package}",
    "fedora": "sudo dnf install enchant2 hunspell-{language}",
    "arch": "sudo pacman -S enchant aspell aspell-{language}",
    "suse": "sudo zypper install enchant-2-backend-aspell aspell-{language}",
    "alpine": "apk add enchant2 enchant2-aspell aspell-{language}",
}
# Debian does not name its dictionary packages by one rule, so their languages are listed.
_DEBIAN_ASPELL_LANGUAGES = """am ar bg bn br ca cs cy da de el en eo es et eu fa fo fr ga gu he hi
    hr hsb hu hy is it kk kn ku lt lv ml mr nl no or pa pl ro ru sk sl sv ta te tl uk uz"""
_DEBIAN_HUNSPELL_LANGUAGES = "af an be bo bs dz gd gl gug id kmr ko lo mn ne oc si sr sw th tr vi"
_DEBIAN_PACKAGES = {
    **{language: f"aspell-{language}" for language in _DEBIAN_ASPELL_LANGUAGES.split()},
    **{language: f"hunspell-{language}" for language in _DEBIAN_HUNSPELL_LANGUAGES.split()},
    "fi": "libenchant-2-voikko",
    "nb": "aspell-no",
    "nn": "aspell-no",
    "pt": "aspell-pt-br",
}
_HUNSPELL_FOLDER = "~/.config/enchant/hunspell"
_MAX_TEST_WORDS = 50  # A working dictionary is sure to know one of this many.


class SpellChecker(NamedTuple):
    """An open enchant dictionary.

    Attributes:
        provider: The spell checker behind it, such as "aspell".
        knows: Checks a word. Pass only letters, because enchant accepts "12345" and fails on NUL.
    """

    provider: str
    knows: Callable[[str], bool]


def open_spell_checker(lang: str, test_words: Sequence[str] = ()) -> SpellChecker:
    """Open a language's dictionary, or raise a WordleError that says how to get one.

    A dictionary that knows none of the `test_words` is treated as broken.
    """
    try:
        import enchant  # This loads the C library, which takes as long as the rest of start-up.
    except (ImportError, AssertionError, OSError, AttributeError) as error:
        # pyenchant raises any of these, depending on how the C library is missing or broken.
        advice = install_advice(lang, has_library=False)
        raise WordleError(_("The enchant library is missing.") + " " + advice) from error
    try:
        dictionary = enchant.Dict(lang)
    except enchant.errors.Error as error:
        advice = install_advice(lang, has_library=True)
        problem = _("enchant has no {lang} dictionary.").format(lang=lang)
        raise WordleError(f"{problem} {advice}") from error
    if test_words and not any(map(dictionary.check, test_words[:_MAX_TEST_WORDS])):
        message = _(
            "enchant's {lang} dictionary knows no words. To fix that, check its files. On "
            "Windows, install it in a folder whose path has no accents."
        )
        raise WordleError(message.format(lang=lang))
    return SpellChecker(dictionary.provider.name, dictionary.check)


@contextmanager
def temporary_configuration() -> Iterator[None]:
    """Point enchant at a copy of the user's configuration folder.

    Opening a dictionary creates empty personal word lists there, which `doctor` must not do.
    """
    import shutil
    import tempfile

    original_setting = os.environ.get("ENCHANT_CONFIG_DIR")
    base_variable = "LOCALAPPDATA" if sys.platform == "win32" else "XDG_CONFIG_HOME"
    base = os.environ.get(base_variable) or os.path.expanduser("~/.config")
    real_folder = original_setting or os.path.join(base, "enchant")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as copy:
        with suppress(OSError):
            shutil.copytree(real_folder, copy, dirs_exist_ok=True)
        os.environ["ENCHANT_CONFIG_DIR"] = copy
        try:
            yield
        finally:
            if original_setting is None:
                del os.environ["ENCHANT_CONFIG_DIR"]
            else:
                os.environ["ENCHANT_CONFIG_DIR"] = original_setting


def install_advice(lang: str, *, has_library: bool = False) -> str:
    """Return advice on how to install enchant and a language's dictionary on this system."""
    language = language_of(lang)
    if sys.platform == "darwin":
        return _("To get it: {command}").format(command="brew install enchant")
    if sys.platform == "win32":
        return _(
            "To get it: on x86 Python, pip install --force-reinstall pyenchant. Other languages "
            "need their Hunspell .dic and .aff files in pyenchant's data folder."
        )
    for distribution in _linux_distributions():
        if distribution == "debian" and language not in _DEBIAN_PACKAGES:
            if has_library:
                message = _("To get one, put its Hunspell files in {folder}.")
                return message.format(folder=_HUNSPELL_FOLDER)
            return _(
                "To get it, run `sudo apt install libenchant-2-2`. Then put the Hunspell files for "
                "{lang} in {folder}."
            ).format(lang=lang, folder=_HUNSPELL_FOLDER)
        if distribution in _LINUX_COMMANDS:
            package = _DEBIAN_PACKAGES.get(language)
            command = _LINUX_COMMANDS[distribution].format(
                language=language, debian_package=package
            )
            return _("To get it: {command}").format(command=command)
    message = _("To get it, install your system's enchant 2 and aspell-{language} packages.")
    return message.format(language=language)


def _linux_distributions() -> list[str]:
    """Return this system's distribution, followed by those that it is based on."""
    import platform  # This is slow to import, and is needed only when enchant is missing.

    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return []
    return [release["ID"], *release.get("ID_LIKE", "").split()]
