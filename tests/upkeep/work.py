"""Work for the tests of jobs, in a module that a child process can import."""

import os
import time


def who(progress):
    print("a library greets", flush=True)
    return os.getpid(), os.nice(0)


def fail(message, progress):
    raise ValueError(message)


def hang(progress):
    progress(0.5)
    time.sleep(120)
