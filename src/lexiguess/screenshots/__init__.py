"""Reading a game's board from a screenshot. `reading.py` lists the stages.

Only `decoding.py` needs more than NumPy, and a browser does its job on the static site.
"""
