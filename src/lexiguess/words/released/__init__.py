"""The words and weights of the first two releases, for the migration of their checkpoints and trees.

Those files do not say which words they were made with. Later ones do, so no release is ever added here. Nothing here
uses today's models or weighing code, which may therefore change freely.
"""
