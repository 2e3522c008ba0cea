"""Telling titles and column names from words, which they often also are."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from lexiguess.words.alphabet import Alphabet


def _names(text: str) -> tuple[str, ...]:
    return tuple(text.split())


WORD_COLUMNS = _names(
    "WORD WORDS ANSWER ANSWERS SOLUTION SOLUTIONS SECRETS GUESSES PHRASE PHRASES WORDLIST VOCABULARY PALABRA "
    "PALABRAS SOLUCION SOLUCIONES RESPUESTA RESPUESTAS VOCABULARIO PALAVRA PALAVRAS RESPOSTA RESPOSTAS CUVANT "
    "CUVINTE CUVINTELE SOLUTIE SOLUTII RASPUNS RASPUNSURI VOCABULAR WORT WORTER MOT MOTS PAROLA "
)
WEIGHT_COLUMNS = _names(  # the first that a table has is used
    "WEIGHT WEIGHTS PESO PESOS PONDERE PONDERI PROBABILITY PROB PROBABILIDAD PROBABILIDADE PROBABILITATE COUNT "
    "COUNTS FREQUENCY FREQUENCIES FREQ OCCURRENCES FRECUENCIA CUENTA CONTEO FREQUENCIA CONTAGEM OCORRENCIAS "
    "FRECVENTA APARITII "
)
OTHER_COLUMNS = _names(
    "RANK ID INDEX NO NR NUM NUMBER DAY DATE YEAR WEEK LENGTH LETTERS LEVEL GRADE PAGE UNIT LESSON PUZZLE GAME POS "
    "TYPE CATEGORY TOPIC TAG TAGS DEFINITION MEANING TRANSLATION EXAMPLE HINT CLUE NOTE NOTES REMARKS COMMENT "
    "COMMENTS SOURCE RANGO NUMERO DIA FECHA LONGITUD NIVEL CATEGORIA DEFINICION SIGNIFICADO TRADUCCION PISTA NOTAS "
    "POSICAO DATA TAMANHO DEFINICAO TRADUCAO DICA RANG NUMAR ZI LUNGIME CATEGORIE DEFINITIE TRADUCERE INDICIU "
)
TOTAL_ROWS = _names("TOTAL TOTALS SUM SUMA SOMA TOTALES TOTAIS")

_TITLE_WORDS = WORD_COLUMNS + _names("LIST LISTA WORDLE HANGMAN DICTIONARY DICCIONARIO DICIONARIO DICTIONAR")
_SAMPLE = 1000
_ENOUGH_FOR_AN_ORDER = 8
_ENOUGH_FOR_A_LENGTH = 3


def names_in(cell: str) -> set[str]:
    """The words of a heading, folded: ``word_count`` has WORD and COUNT."""
    return set(re.findall("[A-Z]+", Alphabet().key(cell[:200])))


def names_words(cell: str) -> bool:
    """Whether a heading is that of a column of words."""
    names = names_in(cell)
    return not names.isdisjoint(WORD_COLUMNS) and names.isdisjoint(WEIGHT_COLUMNS + OTHER_COLUMNS)


def is_heading(line: str, following: Sequence[str], set_apart: bool) -> bool:
    """Whether the first line of a plain list is not one of its entries. `set_apart`: a lone blank line is under it."""
    rest = following[:_SAMPLE]
    if not rest:
        return False
    names = names_in(line)
    if line.endswith(":") or (names and set(rest[0]) <= set("=-_*") and len(rest[0]) > 2):
        return True
    if line.isalpha() and names.intersection(WORD_COLUMNS):
        return set_apart or not _belongs(line, rest)
    lengths = set(map(len, rest))
    stands_out = len(rest) >= _ENOUGH_FOR_A_LENGTH and len(lengths) == 1 and len(line) not in lengths
    capitalised_alone = line[0].isupper() and all(map(str.islower, rest))
    if " " not in line:
        return set_apart and stands_out and capitalised_alone
    only_phrase = not any(" " in entry for entry in rest)
    above_header = len(rest) > 1 and rest[0].isalpha() and is_heading(rest[0], rest[1:], False)
    return (
        set_apart
        or above_header
        or (only_phrase and bool(names.intersection(_TITLE_WORDS) or stands_out or capitalised_alone))
    )


def _belongs(word: str, rest: Sequence[str]) -> bool:
    """Whether a word such as WORDS, at the top of a list, is like those under it in case, order and length."""
    if not any(_case(entry) == _case(word) for entry in rest):
        return False
    folded = [entry.lower() for entry in rest]
    if all(before <= after for before, after in pairwise(folded)):
        if word.lower() <= folded[0] and (len(word) in map(len, rest) or word.lower()[0] == folded[0][0]):
            return True
        if len(rest) >= _ENOUGH_FOR_AN_ORDER:
            return False
    lengths = Counter(len(entry) for entry in rest if entry.isalpha())
    return 2 * lengths[len(word)] > lengths.total()


def _case(word: str) -> tuple[bool, bool]:
    return word.islower(), word.isupper()
