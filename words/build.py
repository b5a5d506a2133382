"""Build the answer and guess lists from Debian's packages: python -m words.build [LANG]..."""

import argparse
from pathlib import Path

from wordle.system.languages import FOLDER, all_languages
from words import from_scowl


def main() -> None:
    languages = {language.alphabet.lang: language for language in all_languages()}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("langs", nargs="*", metavar="LANG", help="by default, all")
    parser.add_argument("--out", type=Path, default=FOLDER, help="folder to write to")
    options = parser.parse_args()
    for lang in options.langs or languages:
        (folder := options.out / lang).mkdir(exist_ok=True)
        for name, text in from_scowl.build(languages[lang]).items():
            (folder / name).write_text(text, encoding="utf-8", newline="\n")
            print(lang, name, len(text.splitlines()))


if __name__ == "__main__":
    main()
