"""A rebuild keeps the daily words of the days that have begun, whatever has become of the words and their weights.

The last build in the folder has its words in its packs. The days' words are drawn from those again, and the new build
is told the ones that it would draw otherwise.
"""

import tarfile
import tempfile
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, timedelta
from functools import partial
from pathlib import Path

from lexiguess.errors import InputError
from lexiguess.play import daily
from lexiguess.play.drawing import can_be_secret
from lexiguess.play.lexicons import Lexicons, playable_lengths
from lexiguess.play.options import Options
from lexiguess.play.saved_games import DailySecrets, SavedGames
from lexiguess.site.archives import Files
from lexiguess.site.daily import KeptDays, day_name, masked, seeded_secrets, site_secrets
from lexiguess.site.folder import Record
from lexiguess.storage.store import MemoryStore
from lexiguess.wordle.named import GAMES
from lexiguess.words.bundled import dictionaries, packs
from lexiguess.words.lexicon import Lexicon
from lexiguess.words.vocabulary import Vocabulary, Words

_BOARDS = (2, 4, 8)


def kept_days(folder: Path, last: Record, seed: str, lexicons: Lexicons, downloads: Files) -> KeptDays:
    """`downloads` are the new build's, by language. Another seed asks for other words, so it keeps none."""
    kept: KeptDays = {}
    for lang, download in downloads.items() if seed == last.seed else ():
        for path in (folder / name for name in last.files if name.startswith(f"words/{lang}-")):
            # Of a download that is missing, damaged or in a format that is gone, nothing can be kept.
            with suppress(OSError, EOFError, InputError, tarfile.TarError, zipfile.BadZipFile):
                if path.read_bytes() != download or any(f" lang={lang} " in f"{name} " for name in last.kept):
                    kept |= _kept_of(path, lexicons.get(lang), seed, last.kept)
    return kept


def _kept_of(download: Path, lexicon: Lexicon, seed: str, kept_before: KeptDays) -> KeptDays:
    published: dict[str, list[str]] = {}
    kept: KeptDays = {}

    def as_published(series: str, day: date, vocabularies: Sequence[Vocabulary], boards: int) -> list[str]:
        published[day_name(series, day)] = site_secrets(seed, kept_before, series, day, vocabularies, boards)
        return published[day_name(series, day)]

    def as_kept(series: str, day: date, vocabularies: Sequence[Vocabulary], boards: int) -> list[str]:
        drawn = seeded_secrets(seed, series, day, vocabularies, boards)
        words = published.get(day_name(series, day), drawn)
        # As on a server, an owner who removes the day's word gets another.
        if words == drawn or not (lexicon.bundled or all(map(partial(can_be_secret, vocabularies), words))):
            return drawn
        kept[day_name(series, day)] = masked(words)
        return words

    with tempfile.TemporaryDirectory() as scratch:
        pack = _pack_in(download, Path(scratch))
        words, answers = pack.own_lists()
        is_bundled = words is None and answers is None
        if is_bundled == lexicon.bundled:
            own = partial(Lexicon, words, answers, lang=lexicon.lang, accents=lexicon.accents)
            _start_every_daily(_Published(pack, lexicon) if is_bundled else own(), as_published)
            _start_every_daily(lexicon, as_kept)
    return kept


def _pack_in(download: Path, scratch: Path) -> packs.Pack:
    with tarfile.open(download) as members:
        for member in members:
            if member.name.endswith(f"/{packs.NAME}") and (content := members.extractfile(member)):
                (scratch / packs.NAME).write_bytes(content.read())
    return packs.Pack(scratch / packs.NAME)


class _Published(Lexicon):
    """The bundled words as a pack has them."""

    def __init__(self, pack: packs.Pack, like: Lexicon) -> None:
        super().__init__(lang=like.lang, accents=like.accents)
        self._pack = pack

    def _accepted(self, length: int, phrases: bool) -> Words:
        def stored(length: int) -> Words:
            return self._pack.words(length) if length in self._pack.lengths() else Words.none(length)

        return dictionaries.spelled_words(self.alphabet, length, stored)


class _Only(Lexicons):
    def get(self, lang: str | None = None, accents: str | None = None) -> Lexicon:
        return self._first.with_accents(accents or self._first.accents)


def _start_every_daily(lexicon: Lexicon, secrets: DailySecrets) -> None:
    """On each day that can be played now."""
    games = SavedGames(MemoryStore(), _Only(lexicon), secrets)
    for options in _usual_dailies(lexicon):
        for days in (-1, 0, 1):
            with suppress(InputError):  # the list has too few words for it
                games.start(options, daily=daily.utc_today() + timedelta(days))


def _usual_dailies(lexicon: Lexicon) -> Iterator[Options]:
    """There are thousands of others, and each takes a moment to draw."""
    yield from (Options(length=length) for length in (None, *playable_lengths(lexicon)))
    yield from (Options(boards=boards) for boards in _BOARDS)
    yield Options(kind="hangman")
    for game in GAMES.values():
        if game.lang == lexicon.lang:
            yield from (Options(game=game.name, length=length) for length in game.lengths)
