"""How many cores there are to think on."""

import os


def cores() -> int:
    """Those that this process may use: `os.process_cpu_count`, which comes only with Python 3.13."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
