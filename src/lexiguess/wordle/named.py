"""The settings of games that people play. lexiguess is not affiliated with any of them."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class NamedGame:
    name: str
    title: str
    lang: str
    boards: int = 1
    turns: int = 6
    lengths: tuple[int, ...] = (5,)  # the first, unless the rows show another
    accents: str = "fold"
    accented: bool = False  # every secret bears an accent
    absurdle: bool = False
    length: int = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "length", self.lengths[0])


GAMES = {
    game.name: game
    for game in (
        NamedGame("wordle", "Wordle", "en"),
        NamedGame("dordle", "Dordle", "en", boards=2, turns=7),
        NamedGame("quordle", "Quordle", "en", boards=4, turns=9),
        NamedGame("octordle", "Octordle", "en", boards=8, turns=13),
        NamedGame("absurdle", "Absurdle", "en", turns=0, absurdle=True),
        NamedGame("termo", "Termo", "pt"),
        NamedGame("dueto", "Dueto", "pt", boards=2, turns=7),
        NamedGame("quarteto", "Quarteto", "pt", boards=4, turns=9),
        NamedGame("palabra", "La Palabra del Día", "es"),
        NamedGame("tildes", "La Palabra del Día: tildes", "es", lengths=(5, 6, 7), accents="exact", accented=True),
    )
}
