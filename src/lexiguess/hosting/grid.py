"""What a saved Wordle game's rows add up to: its boards, the keyboard's colours, and the grid to share."""

from functools import lru_cache
from itertools import zip_longest

from lexiguess.hosting.daily import day_number
from lexiguess.hosting.game import Game
from lexiguess.wordle.feedback import Feedback
from lexiguess.wordle.rules import Row
from lexiguess.words.alphabet import Alphabet

_SQUARES = str.maketrans("-YG", "⬜🟨🟩")
_AFTER_SOLVED = "⬛"
_KNOWLEDGE = ("", "-", "Y", "G")

_feedback = lru_cache(maxsize=1024)(Feedback.parse)


def board_rows(game: Game) -> list[list[Row]]:
    """Each board's rows, up to the one that solved it."""
    boards: list[list[Row]] = [[] for _ in range(game.settings["boards"])]
    for row in game.rows:
        for board, feedback in zip(boards, row["feedback"].split(","), strict=True):
            if feedback:
                board.append(Row(row["guess"], _feedback(feedback)))
    return boards


def key_colours(game: Game) -> dict[str, str]:
    """The best colour that each letter has had, comma-separated by board."""
    alphabet = Alphabet(game.settings["lang"], game.settings["accents"])
    keys: dict[str, list[str]] = {}
    for row in game.rows:
        letters = alphabet.key(row["guess"])
        for board, feedback in enumerate(row["feedback"].split(",")):
            for letter, colour in zip(letters, feedback, strict=False):
                known = keys.setdefault(letter, [""] * game.settings["boards"])
                known[board] = max(known[board], colour, key=_KNOWLEDGE.index)
    return {letter: ",".join(colours) for letter, colours in keys.items()}


def share_text(game: Game) -> str:
    """A line such as `lexiguess EN #12 4/6*`, then the colours without their letters, two boards abreast."""
    settings = game.settings
    result = f"{len(game.rows) if game.status == 'won' else 'X'}/{settings['turns'] or '∞'}"
    heading = [
        "lexiguess",
        settings.get("game"),
        settings["lang"].upper(),
        game.daily and f"#{day_number(game.daily)}",
        result + {"normal": "", "hard": "*", "ultra": "**"}[settings["mode"]],
        game.hints and f"💡{len(game.hints)}",
    ]
    grids = [[str(row.feedback).translate(_SQUARES) for row in rows] for rows in board_rows(game)]
    pairs = [
        zip_longest(*grids[at : at + 2], fillvalue=_AFTER_SOLVED * settings["length"]) for at in range(0, len(grids), 2)
    ]
    blocks = ["\n".join(map(" ".join, lines)) for lines in pairs]
    return "\n\n".join([" ".join(str(part) for part in heading if part), *blocks]).rstrip()
