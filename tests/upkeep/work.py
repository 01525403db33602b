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


def give_a_function(progress):
    return lambda: None


def note_pid_and_hang(path, progress):
    path.write_text(str(os.getpid()))
    time.sleep(120)
