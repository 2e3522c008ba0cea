"""Keep the released words' differences right: python -m tools.words.released --before FOLDER [LANG ...]

`tools.words.build` does this by itself. Run it only after a words.zip was replaced in another way, as by a merge.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lexiguess.words.languages import DATA
from lexiguess.words.released import differences
from lexiguess.words.released.differences import FIRST, SECOND, Listing
from tools.words import recipe


@contextmanager
def keeping_released_words(before: Path, after: Path) -> Iterator[None]:
    """Write the new words.zip to the folder `after` within this. `before` has the old one, and may be that folder."""
    if not differences.path_of(before, SECOND).is_file():  # the language is newer than those releases
        yield
        return
    fields = differences.read(before, SECOND)
    released = {int(length): differences.listing(before, SECOND, int(length)) for length in fields["lengths"]}
    yield
    path = after / "words.zip"
    lengths = {length: differences.between(words, Listing.of(path, length)) for length, words in released.items()}
    differences.write(after, SECOND, fields | {"lengths": lengths})
    if (first := differences.path_of(before, FIRST)).is_file():
        differences.path_of(after, FIRST).write_bytes(first.read_bytes())


def main() -> None:
    parser = recipe.parser(__doc__)
    parser.add_argument("--before", type=Path, required=True, help="the bundled data of a checkout whose tests pass")
    options = parser.parse_args()
    for lang in options.langs:
        with keeping_released_words(options.before / lang, DATA / lang):
            pass


if __name__ == "__main__":
    main()
