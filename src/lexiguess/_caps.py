"""Every limit on input. Each is well above what people bring, and is checked before the work that it bounds."""

FILE_BYTES = 64 * 2**20

WORDLE_LENGTHS = range(4, 12)
BOARDS = range(1, 9)
TURNS = range(101)
ROWS = 100
MARKED_WORDS = 20_000  # used or refused
SHARE_CHARACTERS = 10_000
SUGGESTIONS = range(1, 101)

SECONDS = 30 * 24 * 3600
THREADS = range(1, 257)
SAMPLE = range(1, 1_000_001)
