"""Starting a Python program by forking a server that has already run `preloaded.py`, which saves a second or two.

Each is a process of its own, to be signalled or killed like any other.
"""

import multiprocessing
import os
import runpy
import sys

_context = multiprocessing.get_context("forkserver")
_context.set_forkserver_preload(["tests.preloaded"])


def start(args, environ, log, first, cwd="."):
    """As `python *args`, with its output in `log`. The script `first` runs before it."""
    process = _context.Process(target=_run, args=(args, environ, log, first, cwd))
    process.start()
    return process


def _run(args, environ, log, first, cwd):
    with log.open("wb") as output:
        for descriptor in (1, 2):
            os.dup2(output.fileno(), descriptor)
    sys.stdout.reconfigure(write_through=True)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(environ)
    runpy.run_path(str(first))
    is_module = args[0] == "-m"
    sys.argv = list(args[1:] if is_module else args)
    (runpy.run_module if is_module else runpy.run_path)(sys.argv[0], run_name="__main__")
