"""A Windows job: the processes in it end together, with us too, and crash without a dialog."""

import ctypes
import struct
import sys
from collections.abc import Callable

_EXTENDED_LIMITS = 9
_KILL_ON_CLOSE, _DIE_ON_EXCEPTION = 0x2000, 0x400
_SET_QUOTA, _TERMINATE = 0x100, 0x1


def confine(pid: int) -> Callable[[], object]:
    """Returns the function that ends them all."""
    if sys.platform != "win32":
        raise NotImplementedError
    kernel = ctypes.WinDLL("kernel32")
    kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = ctypes.c_void_p
    job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
    size = 144 if struct.calcsize("P") == 8 else 112  # of JOBOBJECT_EXTENDED_LIMIT_INFORMATION
    limits = struct.pack("qqI", 0, 0, _KILL_ON_CLOSE | _DIE_ON_EXCEPTION).ljust(size, b"\0")
    kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, size)
    process = ctypes.c_void_p(kernel.OpenProcess(_SET_QUOTA | _TERMINATE, False, pid))
    kernel.AssignProcessToJobObject(job, process)
    kernel.CloseHandle(process)
    return lambda: (kernel.TerminateJobObject(job, 1), kernel.CloseHandle(job))
