"""What a player is shown of a saved game."""

from typing import Annotated, Literal, NotRequired, TypedDict

from lexiguess.storage.saved_game import Status
from lexiguess.words.keyboard import Keyboard


class PlayedRow(TypedDict):
    guess: str
    feedback: Annotated[NotRequired[str], "In Wordle: G, Y and -; for several boards, comma-separated."]
    hit: Annotated[NotRequired[bool], "In Hangman."]
    pattern: Annotated[NotRequired[str], "In Hangman: after this guess."]


class Daily(TypedDict):
    date: str
    number: int
    puzzle: Annotated[str, "The same for every game of this day's word, whatever its accents or mode."]


class Progress(TypedDict):
    """The part that a kind of game supplies."""

    rows: list[PlayedRow]
    keys: NotRequired[dict[str, str]]  # in Wordle: the best colour of each letter
    first: NotRequired[str]  # in a named game that gives the secret's first letter: every guess starts with it
    share: NotRequired[str]  # in Wordle, once the game has ended: its grid of emoji
    pattern: NotRequired[str]  # in Hangman
    missed: NotRequired[str]  # in Hangman
    lives: NotRequired[int]  # in Hangman: those left


class GameSettings(TypedDict):
    lang: str
    accents: str
    spelling: NotRequired[str]  # names the rules of its letters, unless they are those of the first release
    length: NotRequired[int]
    any_length: NotRequired[bool]  # in Wordle on a short list: no length was asked for, so it was drawn
    mode: NotRequired[str]
    turns: NotRequired[int]
    boards: NotRequired[int]
    absurdle: NotRequired[bool]
    game: NotRequired[str]  # the named game, if it is one
    accented: NotRequired[bool]  # in a named game: every secret bears an accent
    total_lives: NotRequired[int]  # in Hangman: those that it began with


class GameView(GameSettings, Progress):
    id: str
    kind: Literal["wordle", "hangman"]
    status: Status
    hints: Annotated[int, "How many were taken."]
    listed: Annotated[bool, "The word list has been counted among them, and costs no more."]
    challenge: bool
    challenge_token: Annotated[NotRequired[str], "Of the challenge that it was made from."]
    counts: Annotated[bool, "In the player's record; false for their own challenge."]
    series: Annotated[str, "Names the games that share a record."]
    daily: NotRequired[Daily]
    keyboard: Annotated[NotRequired[Keyboard], "Of a game that began before its language's letters changed."]
    secret: Annotated[NotRequired[str], "Only once the game has ended."]


class SmallHint(TypedDict):
    """At the levels count and letter."""

    remaining: int
    common: Annotated[NotRequired[int], "In Wordle."]
    letter: NotRequired[str]
    position: Annotated[NotRequired[int], "The letter's place among the letters, counted from 1."]
    board: Annotated[NotRequired[int], "In Wordle."]
