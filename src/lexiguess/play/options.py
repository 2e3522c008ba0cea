"""From what a player asks for to the settings of a new game, and to the secret of a challenge."""

from dataclasses import dataclass, replace

from lexiguess._base import caps
from lexiguess._base.checks import check_choice, check_range
from lexiguess._base.messages import tr
from lexiguess.errors import InputError
from lexiguess.hangman.rules import LIVES, phrase, words_in
from lexiguess.play.game import given_secrets
from lexiguess.play.lexicons import Lexicons, is_short_list, playable_lengths
from lexiguess.storage.saved_game import Puzzle
from lexiguess.storage.settings import KINDS, GameSettings, HangmanSettings, WordleSettings
from lexiguess.wordle.setup import Settings
from lexiguess.words.lexicon import Lexicon


@dataclass(frozen=True, kw_only=True)
class Options(Settings):
    """What was asked for. Of Wordle's, Hangman takes `lang`, `accents` and `length`."""

    kind: str = "wordle"
    lives: int | None = None

    def __post_init__(self) -> None:
        check_choice("kind", self.kind, KINDS)


def settings_for(lexicons: Lexicons, options: Options) -> GameSettings:
    """With the defaults filled in."""
    if options.kind == "hangman":
        return _hangman_settings(lexicons.get(options.lang, options.accents), options)
    lexicon = lexicons.asked_for(options)
    is_open = options.length is None and not options.named and len(playable_lengths(lexicon)) > 1
    return replace(_wordle_settings(lexicon, options), any_length=is_open and is_short_list(lexicon))


def challenge_for(lexicons: Lexicons, options: Options, word: str) -> Puzzle:
    """Wordle takes an accepted word for each board. Hangman takes any word or phrase, listed or not."""
    settings: GameSettings
    if options.kind == "hangman":
        lexicon = lexicons.get(options.lang, options.accents)
        secret = phrase(lexicon.alphabet, word)
        settings, words = _hangman_settings(lexicon, replace(options, length=None)), words_in(secret)
    else:
        lexicon, given = lexicons.asked_for(options), word.split(",")
        settings = _wordle_settings(lexicon, options, like=given[0], boards=len(given))
        words = given_secrets(given, lexicon.vocabulary(settings.rules.length), settings.rules.boards)
        secret = ",".join(words)
    for each in words:
        vocabulary = lexicon.vocabulary(len(each))
        if (found := vocabulary.find(each)) is not None and vocabulary.offensive[found]:
            raise InputError("offensive_word", tr("An offensive word cannot be the secret."))
    return Puzzle(settings=settings, secret=secret)


def _wordle_settings(lexicon: Lexicon, options: Options, like: str | None = None, boards: int = 1) -> WordleSettings:
    rules = options.rules(lexicon, like, boards)
    settings = WordleSettings(alphabet=lexicon.alphabet, rules=rules, bundled=lexicon.bundled)
    if game := options.named:
        return replace(settings, game=game.name, accented=game.accented, gives_first=game.gives_first)
    return settings


def _hangman_settings(lexicon: Lexicon, options: Options) -> HangmanSettings:
    check_range("lives", lives := LIVES if options.lives is None else options.lives, caps.LIVES)
    return HangmanSettings(alphabet=lexicon.alphabet, lives=lives, length=options.length)
