import threading

import pytest

from lexiguess.storage.group_commit import GroupCommit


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

    commits = GroupCommit(commit, threads=1, largest=3)
    first = commits.submit(1)
    begun.wait(30)
    later, beyond = [commits.submit(number) for number in (2, 3, 4)], commits.submit(5)
    assert not any(each.done() for each in (first, *later, beyond))
    may_end.set()
    assert (first.result(30), beyond.result(30), groups) == (-1, -5, [[1], [2, 3, 4], [5]])
    outcomes = [type(each.exception()) if fails else each.result() for each in later]
    assert outcomes == ([OSError] * 3 if fails else [-2, -3, -4])
    assert commits.submit(6).result(30) == -6
