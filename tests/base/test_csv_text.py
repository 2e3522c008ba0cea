from lexiguess._base.csv_text import csv_text


def test_a_cell_never_becomes_a_formula():
    assert csv_text(["a"], [["=1+1"], ["-ATCH"], ["@x"], [-1]]).split() == ["a", "'=1+1", "'-ATCH", "'@x", "-1"]
