"""Build the word lists from Debian's packages: python -m words.build [LANG]...

Each language's recipe.toml names its builder, its packages and its sources.
"""

import argparse
import hashlib
import tomllib
from importlib import import_module
from pathlib import Path

from wordle.system.languages import FOLDER, Language, all_languages


def build(language: Language) -> dict[str, str]:
    """The text of each file, by name."""
    path = FOLDER / language.alphabet.lang / "recipe.toml"
    recipe = tomllib.loads(path.read_text(encoding="utf-8"))
    try:
        files: dict[str, str] = import_module(f"words.{recipe['builder']}").build(language, recipe)
    except FileNotFoundError as error:
        raise SystemExit(f"{error}. On Debian: apt-get install {recipe['packages']}") from error
    return files


def new_schedule(answers: list[str]) -> str:
    """The answers in an order that is fixed, and has no pattern."""
    order = sorted(answers, key=lambda word: hashlib.sha256(word.encode()).digest())
    return "".join(f"{word}\n" for word in order)


def main() -> None:
    languages = {language.alphabet.lang: language for language in all_languages()}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("langs", nargs="*", metavar="LANG", help="by default, all")
    parser.add_argument("--out", type=Path, default=FOLDER, help="folder to write to")
    parser.add_argument("--schedule", action="store_true", help="write daily.txt if there is none")
    options = parser.parse_args()
    for lang in options.langs or languages:
        files = build(languages[lang])
        if options.schedule and not languages[lang].schedule():  # Once released, it is frozen.
            files["daily.txt"] = new_schedule(files["answers-5.txt"].split())
        (folder := options.out / lang).mkdir(parents=True, exist_ok=True)
        for name, text in files.items():
            (folder / name).write_text(text, encoding="utf-8", newline="\n")
            print(lang, name, len(text.splitlines()), flush=True)


if __name__ == "__main__":
    main()
