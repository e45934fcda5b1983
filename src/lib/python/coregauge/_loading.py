"""Loads the library, so it is the package's first import.

Before version 2.76, GLib has an allocator of its own, whose lock stays held for good in a process
that is forked while another thread plays. It reads G_SLICE once, when it is loaded.
"""

import os

own_setting = os.environ.get("G_SLICE")
os.environ["G_SLICE"] = own_setting or "always-malloc"
try:
    from . import _native
finally:
    if own_setting is None:
        del os.environ["G_SLICE"]

VERSION = _native.version()
