"""Reading users' files of words. `files.read_words` is the way in."""
