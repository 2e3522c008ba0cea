"""What one request may spend on searching, in a saved game or in the assistant."""

from lexiguess._base import caps
from lexiguess._base.limit import Limit

WORDLE_LIMIT = Limit(threads=1, seconds=caps.REQUEST_SECONDS)
REVIEW_LIMIT = Limit(threads=1, seconds=caps.REVIEW_SECONDS)
HANGMAN_LIMIT = Limit(threads=1, seconds=caps.REQUEST_SECONDS, memory=caps.REQUEST_MEMO_BYTES)
