import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from lexiguess.hosting.group_commit import GroupCommit


@pytest.mark.parametrize("fails", [False, True])
def test_writes_that_arrive_during_a_commit_share_the_next_and_its_outcome(fails):
    begun, may_end, groups = threading.Event(), threading.Event(), []

    def commit(writes):
        groups.append(sorted(writes))
        begun.set()
        may_end.wait(30)
        if fails and len(writes) > 1:
            raise OSError
        return [-write for write in writes]

    commits = GroupCommit(commit)
    with ThreadPoolExecutor(4) as threads:
        first = threads.submit(commits.write, 1)
        begun.wait(30)
        later = [threads.submit(commits.write, number) for number in (2, 3, 4)]
        while len(commits._waiting) < 3:
            time.sleep(0.005)
        assert not any(each.done() for each in (first, *later))
        may_end.set()
    assert (groups, first.result()) == ([[1], [2, 3, 4]], -1)
    outcomes = [type(each.exception()) if fails else each.result() for each in later]
    assert outcomes == ([OSError] * 3 if fails else [-2, -3, -4])
    assert commits.write(5) == -5
