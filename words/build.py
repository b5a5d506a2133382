"""Build the word lists from Debian's packages.

    python -m words.build [LANG]...

Each language's recipe.toml names its builder, which is the module `from_scowl` or
`from_dictionaries`. It also names the source files, and the Debian packages that have them.
"""

import argparse
import hashlib
import tomllib
from importlib import import_module
from pathlib import Path

from wordle.core.weights import WordGrade
from wordle.lexicon.languages import WORDS_FOLDER, Language, all_languages


def build(language: Language) -> dict[str, str]:
    """Return the text of each of a language's generated files, by file name."""
    recipe_path = WORDS_FOLDER / language.alphabet.lang / "recipe.toml"
    recipe = tomllib.loads(recipe_path.read_text(encoding="utf-8"))
    builder = import_module(f"words.{recipe['builder']}")
    try:
        lines_by_file: dict[str, list[str]] = builder.build(language, recipe)
    except FileNotFoundError as error:
        raise SystemExit(f"{error}. On Debian: apt-get install {recipe['packages']}") from error
    return {name: _join_lines(lines) for name, lines in lines_by_file.items()}


def guess_line(word: str, grade: WordGrade) -> str:
    """Return a line of guesses-N.txt: "about 10", or for an inflected form, "terms 10 i"."""
    if grade.inflected:
        return f"{word} {grade.level} i"
    return f"{word} {grade.level}"


def new_schedule(answers: list[str]) -> str:
    """Return the text of a daily.txt: the answers in an order that is fixed but has no pattern."""
    return _join_lines(sorted(answers, key=lambda word: hashlib.sha256(word.encode()).digest()))


def chosen_languages(parser: argparse.ArgumentParser, tags: list[str]) -> list[Language]:
    """Return the languages with these tags, or every language if there are no tags.

    An unknown tag ends the program with the parser's usage message.
    """
    languages_by_tag = {language.alphabet.lang: language for language in all_languages()}
    if not tags:
        return list(languages_by_tag.values())
    for tag in tags:
        if tag not in languages_by_tag:
            parser.error(f"unknown language {tag!r}. Choose from: {', '.join(languages_by_tag)}")
    return [languages_by_tag[tag] for tag in tags]


def main() -> None:
    """Build the lists of the languages that are named on the command line."""
    parser = argparse.ArgumentParser(description="Build the word lists from Debian's packages.")
    parser.add_argument("langs", nargs="*", metavar="LANG", help="default: every language")
    parser.add_argument("--out", type=Path, default=WORDS_FOLDER, help="the folder to write to")
    parser.add_argument("--schedule", action="store_true", help="write daily.txt if there is none")
    options = parser.parse_args()

    for language in chosen_languages(parser, options.langs):
        lang = language.alphabet.lang
        files = build(language)
        # A schedule must never change once it is released, so an existing one is left alone.
        if options.schedule and not language.read_lines("daily.txt"):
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
