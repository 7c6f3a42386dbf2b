"""Writing a file so that it is either whole or untouched."""

import contextlib
import errno
import os
import stat

from game.errors import LabirintoError
from game.i18n import _

PathLike = str | os.PathLike[str]


def write_atomically(path: PathLike, data: bytes) -> None:
    """Write beside `path`, then swap: a crash or a full disk leaves the old file as it was."""
    try:
        if not os.path.basename(path):  # it ends in a slash
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
        if os.path.exists(path) and not os.path.isfile(path):
            # A pipe or a device, such as /dev/stdout, must be written to and not replaced.
            with open(path, "wb") as file:
                file.write(data)
        else:
            _replace(os.path.realpath(path), data)
    except BrokenPipeError:
        raise
    except OSError as error:
        message = _("Cannot write “{path}”: {reason}.")
        raise LabirintoError(message.format(path=path, reason=reason(error))) from error


def _replace(target: str, data: bytes) -> None:
    scratch = os.path.join(os.path.dirname(target), f".labirinto-{os.urandom(6).hex()}.tmp")
    if os.path.exists(target) and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    try:
        with open(scratch, "xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with contextlib.suppress(OSError):
            os.chmod(scratch, stat.S_IMODE(os.stat(target).st_mode))
        os.replace(scratch, target)
    finally:
        with contextlib.suppress(OSError):
            os.remove(scratch)


def cannot_read(path: PathLike, error: OSError) -> LabirintoError:
    message = _("Cannot read “{path}”: {reason}.")
    return LabirintoError(message.format(path=path, reason=reason(error)))


def reason(error: OSError) -> str:
    """Why a file could not be used and what to do, to follow a colon."""
    reasons = {
        errno.ENOENT: _("no such file or folder; check the name"),
        errno.ENOTDIR: _("no such file or folder; check the name"),
        errno.EISDIR: _("it is a folder; name a file"),
        errno.EACCES: _("permission denied; choose another place"),
        errno.EPERM: _("permission denied; choose another place"),
        errno.EROFS: _("the disk is read-only; choose another place"),
        errno.ENOSPC: _("the disk is full; free some space"),
        errno.ELOOP: _("it is a loop of links; name the file itself"),
        errno.EIO: _("the disk or device failed; try another place"),
        errno.ENAMETOOLONG: _("the name is too long; shorten it"),
    }
    return reasons.get(error.errno or 0) or error.strerror or str(error)
