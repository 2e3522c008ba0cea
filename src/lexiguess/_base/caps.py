"""Every limit on input. Each is well above what people bring, and is checked before the work that it bounds."""

# Files and lists of words
FILE_BYTES = 64 * 2**20
LIST_ENTRIES = 3_000_000  # lines of a word file, or words given to the library
LIST_FREE_COLUMNS = 4  # a table's cells in further columns count as entries
CODE_CHARACTERS = 8 * 2**20  # of a list in a program, unless it is JSON but for its quotes
ENTRY_CHARACTERS = 100  # a word or a phrase in a list

# Games, and what they are read from
WORDLE_LENGTHS = range(4, 12)
BOARDS = range(1, 9)
TURNS = range(101)
ROWS = 100
MARKED_WORDS = 20_000  # used or refused
PAST_ANSWERS = 20_000  # in a list; with their dates, they fit in a request
PAST_LINES = 5 * PAST_ANSWERS  # of its file, where each cell of a table may have a line
PAST_CHARACTERS = 200 * PAST_ANSWERS
SHARE_CHARACTERS = 10_000
IMAGE_BYTES = 16 * 2**20  # of a screenshot's file, or of its pixels in a request
IMAGE_PIXELS = 15_000_000  # in a file; a 5K display has 14.7 million
WEBP_PIXELS = 5_000_000  # more than a phone's screen has; Pillow needs four times the memory for a pixel of WebP
IMAGE_SIDE = 30_000
JPEG_SCANS = 400  # each is a pass over the image. A file has ten, but by chance 16 MB of other data has 256 such marks
SUGGESTIONS = range(1, 101)
CANDIDATES = range(1_000_001)  # listed with a suggestion
LIVES = range(1, 101)
HANGMAN_LENGTHS = range(1, ENTRY_CHARACTERS + 1)

# Word sets
SET_ENTRIES = 100
SET_LETTERS = 120  # different ones, each of which may need a key
SET_TITLE_CHARACTERS = 60
CLUE_CHARACTERS = 200
SET_TOKEN_CHARACTERS = 40_000
QR_BYTES = 2_953  # all that the largest QR code holds
SET_FILE_BYTES = 4 * 2**20  # of a list's file, of a workbook once it is unpacked, and of a request with results
SET_ROWS = 2_000  # of that list
SET_COLUMNS = 20
PUPIL_CHARACTERS = 40
SET_RESULTS = 1_000
RESULT_CHARACTERS = 500
SET_CHAT_CHARACTERS = 1_000_000  # of a text with results in it
SET_REMARKS = 10_000  # on those in it that are repeated, damaged or of other sets

# A chat, for a league. As text it may have FILE_BYTES; a zip's other files do not count.
CHAT_JSON_BYTES = 400 * 2**20  # Discord's export takes a kilobyte for each message
CHAT_MESSAGES = 1_000_000
CHAT_MESSAGE_CHARACTERS = 2**20
CHAT_DAYS = 20_000  # on which something was posted
CHAT_RESULTS = 250_000
CHAT_PLAYERS = 2_000
CHAT_GAMES = 200
CHAT_MERGES = 500
CHAT_BODY_BYTES = 16 * 2**20  # in a request, where it may be compressed
LEAGUE_BODY_BYTES = 2 * 2**20  # of a request that has its packed results

# Proofs and strategy trees
TOP_OPENERS = range(1, 1_001)
FIXED_GUESSES = 8  # in one opener; `LG_MOST_FIXED` in the core
SHEET_LINES = 243  # of second guesses, each of which takes a search; five letters never have more
TREE_DEPTH = 256  # guesses in one game of a strategy tree
SOLVE_BYTES = 2 * 2**30  # unless more is allowed

# Any search or bench
SECONDS = 30 * 24 * 3600
THREADS = range(1, 257)
SAMPLE = range(1, 1_000_001)

# Bots
BOT_SECONDS = 10  # for each answer, unless the user chooses
BOT_LINE_BYTES = 64 * 2**10
BOT_STDERR_CHARACTERS = 1_000_000  # passed on to ours
TRIES_IN_A_TURN = 10  # where an illegal guess may be tried again

# One request
BODY_BYTES = 512 * 2**10
TEXT_CHARACTERS = 200  # a word, a phrase or a row's feedback, in a request
TOKEN_CHARACTERS = 1_000  # on a static site, a challenge's token holds its settings and its phrase
LISTED_WORDS = 5_000  # in one list of a request; with the next, it fits in a body
LISTED_CHARACTERS = 100
LISTED_CANDIDATES = range(5_001)
LISTED_OFFSETS = range(500_001)  # words passed over before those listed
PASTED_CHARACTERS = 200_000  # of a list of words
RESULTS = 10_000  # of games, in one request for a record
PAST_GAMES = 20_000  # in one request for a player's progress
HISTORY_BYTES = 4 * 2**20  # of that request: about 10,000 scored games, more than a browser has room for
OPENERS = 10  # rated in one request
REQUEST_SECONDS = 5  # of searching
REVIEW_SECONDS = 10  # for all the searches of a review, of the coach or of a sheet
REQUEST_MEMO_BYTES = 16 * 2**20  # of a Hangman search
HANGMAN_ROUNDS = range(1, 2_001)  # in one request
HANGMAN_ROUNDS_SECONDS = 15

# The server as a whole
RATE = "60000/minute"  # for each address; a school's 200 players can share one
HEAVY_REQUEST_COST = 10  # in that rate
GAME_RATE = "1000/minute;10000/hour"  # of new games, for each address; 500 pupils can play 20 each in a lesson
SEARCHES_AT_ONCE = 4  # on any number of cores, since each has its own memory
SEARCHES_IN_A_FLOOD = 8  # waiting, from one address on one route
SEARCHES_ADMITTED = 80  # searching or waiting to
WAITING_SECONDS = 45  # for a turn to search
LONG_REQUESTS = 128  # those, and those that wait for words to load; each has a thread
HEADER_BYTES = 16 * 2**10
HEADER_FIELDS = 100
HELD_BYTES = 40 * 2**20  # of requests and unread replies at once; one address gets half
SMALL_REQUEST_BYTES = 12 * 2**10  # of each are not counted in that, so a guess always has room
BODY_SECONDS = 60  # for a body to arrive, or a reply to be read
IDLE_CONNECTION_SECONDS = 30  # for a request's headers to arrive
WORD_CACHE_MEGABYTES = 100  # of word lists and models, unless the owner chooses
CONNECTIONS = 4_000
CONNECTIONS_ON_WINDOWS = 480  # its select() takes 512 sockets
