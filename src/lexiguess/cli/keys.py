"""A game's keyboard in the terminal, with a dot in the place of each letter that is out."""

from collections.abc import Mapping, Sequence

from rich.text import Text

from lexiguess.cli import output

_STYLES = {"G": "bold green", "Y": "bold yellow", "-": "dim"}


def show_keys(rows: Sequence[str], colours: Mapping[str, str]) -> None:
    """Row under row, centred. `colours` has G, Y or - for each letter that was played."""
    lines = _lines(rows, colours)
    for line in lines:
        output.say(Text(" " * ((max(map(len, lines)) - len(line)) // 2)) + line)


def show_keys_in_a_line(label: str, rows: Sequence[str], colours: Mapping[str, str]) -> None:
    output.say(Text(label) + Text("   ").join(_lines(rows, colours)))


def _lines(rows: Sequence[str], colours: Mapping[str, str]) -> list[Text]:
    """Letters that were played but have no key go above the rest."""
    keyless = "".join(letter for letter in colours if letter not in "".join(rows))
    return [Text(" ").join(_key(letter, colours.get(letter, "")) for letter in row) for row in (keyless, *rows) if row]


def _key(letter: str, colour: str) -> Text:
    return Text("·" if colour == "-" else letter, _STYLES.get(colour, ""))
