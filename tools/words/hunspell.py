"""Every word that a Hunspell dictionary accepts, with the affixes that made it."""

import subprocess
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from spylls.hunspell import Dictionary


class Form(NamedTuple):
    word: str
    stem: str
    stem_flags: str
    """Sorted, between spaces."""
    suffixes: str
    """The flag of each suffix that was added, in order, between spaces."""
    prefixed: bool


class Hunspell:
    def __init__(self, files: dict[str, bytes]) -> None:
        self._files = files
        with self._on_disk() as path:
            dictionary = Dictionary.from_files(path)
        self._aff = dictionary.aff
        self._entries = dictionary.dic.words
        self._suffixes = cache(self._suffixes_after)

    def names(self) -> set[str]:
        """The capitalised entries."""
        return {entry.stem for entry in self._entries if not entry.stem.islower()}

    def refused(self, words: Iterable[str]) -> list[str]:
        """Those that the program Hunspell itself does not accept."""
        with self._on_disk() as path:
            command = ["env", "LC_ALL=C.UTF-8", "hunspell", "-l", "-i", "utf-8", "-d", path]
            run = subprocess.run(command, input="\n".join(words), capture_output=True, encoding="utf-8", check=True)
        return run.stdout.split()

    def forms(self) -> Iterator[Form]:
        """The forms in lower-case letters alone."""
        forbidden = {entry.stem for entry in self._entries if self._aff.FORBIDDENWORD in entry.flags}
        for entry in self._entries:
            if entry.stem.isalpha() and entry.stem.islower() and self._aff.FORBIDDENWORD not in entry.flags:
                for form in self._inflected(entry.stem, entry.flags):
                    if form.word not in forbidden:
                        yield form

    @contextmanager
    def _on_disk(self) -> Iterator[str]:
        with tempfile.TemporaryDirectory() as folder:
            for name in ("index.aff", "index.dic"):
                Path(folder, name).write_bytes(self._files[name])
            yield f"{folder}/index"

    def _inflected(self, stem: str, flags: set[str]) -> Iterator[Form]:
        listed = " ".join(sorted(flags))
        forms = [] if self._aff.NEEDAFFIX in flags else [Form(stem, stem, listed, "", False)]
        for word, suffix in self._suffixed(stem, flags):
            forms.append(Form(word, stem, listed, suffix.flag, False))
            for longer, second in self._suffixed(word, suffix.flags):
                forms.append(Form(longer, stem, listed, f"{suffix.flag} {second.flag}", False))
        yield from forms
        # Every affix of our dictionaries combines with those of the other side.
        for prefix in (prefix for flag in flags for prefix in self._aff.PFX.get(flag, ())):
            for form in forms if prefix.add.isalpha() else ():
                if form.word.startswith(prefix.strip) and prefix.cond_regexp.search(form.word):
                    yield form._replace(word=prefix.add + form.word.removeprefix(prefix.strip), prefixed=True)

    def _suffixed(self, word: str, flags: set[str]) -> Iterator[tuple[str, Any]]:
        for flag in flags:
            for suffix in self._suffixes(flag, word[-2:]):
                leaves_enough = word != suffix.strip or self._aff.FULLSTRIP
                if leaves_enough and word.endswith(suffix.strip) and suffix.cond_regexp.search(word):
                    yield word.removesuffix(suffix.strip) + suffix.add, suffix

    def _suffixes_after(self, flag: str, ending: str) -> list[Any]:
        """A flag's suffixes that could follow these last two letters, and that add only lower-case letters."""
        return [
            suffix
            for suffix in self._aff.SFX.get(flag, ())
            if ending.endswith(suffix.strip[-2:]) and all(map(str.islower, suffix.add))
        ]
