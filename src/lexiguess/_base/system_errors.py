"""Why the system refused, in the interface's language."""

import errno

from lexiguess._base.messages import tr


def reason_of(error: Exception) -> str:
    """A clause for a sentence. A rare cause keeps the system's own words."""
    reasons = {
        errno.ENOENT: tr("there is no such file or folder"),
        errno.EISDIR: tr("it is a folder"),
        errno.EACCES: tr("permission is denied"),
        errno.EPERM: tr("permission is denied"),
        errno.EROFS: tr("permission is denied"),
        errno.ENOTDIR: tr("a file is where a folder should be"),
        errno.EEXIST: tr("a file is where a folder should be"),
        errno.ENOSPC: tr("the disk is full"),
        errno.EADDRINUSE: tr("the port is taken"),
        errno.EADDRNOTAVAIL: tr("this machine has no such address"),
    }
    return reasons.get(getattr(error, "errno", 0)) or getattr(error, "strerror", None) or str(error)
