"""Build the word lists from Debian's packages.

    python -m words.build [LANG]...

Each language's recipe.toml names its builder module, its packages and its source files.
"""

import argparse
import hashlib
import tomllib
from importlib import import_module
from pathlib import Path

from wordle.system.languages import FOLDER, Language, all_languages


def build(language: Language) -> dict[str, str]:
    """Return the text of each of a language's generated files, by file name."""
    recipe_path = FOLDER / language.alphabet.lang / "recipe.toml"
    recipe = tomllib.loads(recipe_path.read_text(encoding="utf-8"))
    builder = import_module(f"words.{recipe['builder']}")
    try:
        files: dict[str, list[str]] = builder.build(language, recipe)
    except FileNotFoundError as error:
        raise SystemExit(f"{error}. On Debian: apt-get install {recipe['packages']}") from error
    return {name: _join_lines(lines) for name, lines in files.items()}


def new_schedule(answers: list[str]) -> str:
    """Return the text of a daily.txt: the answers in an order that is fixed but has no pattern."""
    return _join_lines(sorted(answers, key=lambda word: hashlib.sha256(word.encode()).digest()))


def main() -> None:
    """Build the lists of the languages that are named on the command line."""
    languages = {language.alphabet.lang: language for language in all_languages()}
    parser = argparse.ArgumentParser(description="Build the word lists from Debian's packages.")
    parser.add_argument("langs", nargs="*", metavar="LANG", help="default: every language")
    parser.add_argument("--out", type=Path, default=FOLDER, help="the folder to write to")
    parser.add_argument("--schedule", action="store_true", help="write daily.txt if there is none")
    options = parser.parse_args()

    for lang in options.langs or languages:
        language = languages[lang]
        files = build(language)
        # A schedule must never change once it is released, so an existing one is left alone.
        if options.schedule and not language.lines("daily.txt"):
            files["daily.txt"] = new_schedule(files["answers-5.txt"].split())
        folder = options.out / lang
        folder.mkdir(parents=True, exist_ok=True)
        for name, text in files.items():
            (folder / name).write_text(text, encoding="utf-8", newline="\n")
            print(lang, name, len(text.splitlines()), flush=True)


def _join_lines(lines: list[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


if __name__ == "__main__":
    main()
