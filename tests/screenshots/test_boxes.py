import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from lexiguess.screenshots.boxes import colour_steps, components, find_tiles


@given(st.lists(st.tuples(st.integers(0, 19), st.integers(0, 19)), max_size=25))
def test_components_are_those_that_merging_edge_by_edge_gives(edges):
    least = list(range(20))
    for edge in edges:
        kept, gone = sorted(least[node] for node in edge)
        least = [kept if each == gone else each for each in least]
    assert components(20, *np.array(edges, np.intp).reshape(-1, 2).T).tolist() == least


def test_a_patch_gives_one_box_and_a_thin_bar_none():
    planes = np.zeros((3, 60, 300), np.uint8)
    planes[1, 10:40, 20:60] = planes[0, 20:30, 100:200] = 200
    assert find_tiles(colour_steps(planes)).tolist() == [[39.5, 24.5, 40, 30]]
