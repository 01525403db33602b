"""`python -m tests.soak [visits [N] | kills [N] | disk | damage [FLIPS]]`, or with no name all."""

import sys

from tests.soak import damage, disk, kills, visits

SOAKS = {"visits": visits.main, "kills": kills.main, "disk": disk.main, "damage": damage.main}

for name in sys.argv[1:2] or SOAKS:
    SOAKS[name](*map(int, sys.argv[2:]))
