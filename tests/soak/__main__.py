"""`python -m tests.soak [visits [N] | kills [N] | disk]`. With no name, all three."""

import sys

from tests.soak import disk, kills, visits

SOAKS = {"visits": visits.main, "kills": kills.main, "disk": disk.main}

for name in sys.argv[1:2] or SOAKS:
    SOAKS[name](*map(int, sys.argv[2:]))
