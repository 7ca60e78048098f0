"""Reads HDDL with unified-planning, and writes each task in the form that Aries's own program takes.

The arguments come in threes: a domain, a problem, and the file to write. A task that cannot be read leaves no file.
"""

import multiprocessing
import signal
import sys
import warnings
from pathlib import Path

from unified_planning.environment import get_environment
from unified_planning.grpc.proto_writer import ProtobufWriter
from unified_planning.io import PDDLReader

MOST_SECONDS = 60


def give_up(*_):
    raise TimeoutError


def convert(domain, problem, target):
    signal.signal(signal.SIGALRM, give_up)
    signal.alarm(MOST_SECONDS)
    warnings.simplefilter("ignore")
    # HDDL lets a type share its name with an object or a predicate.
    get_environment().error_used_name = False
    try:
        task = PDDLReader().parse_problem(domain, problem)
        Path(target).write_bytes(ProtobufWriter().convert(task).SerializeToString())
    except Exception as error:
        reason = str(error).partition("\n")[0][:100]
        print(f"Aries's reader refuses {problem}: {type(error).__name__} {reason}", file=sys.stderr)


if __name__ == "__main__":
    # The library is imported once. Each task gets a fork of its own, as the reader keeps global state.
    with multiprocessing.get_context("fork").Pool(maxtasksperchild=1) as pool:
        pool.starmap(convert, zip(*[iter(sys.argv[1:])] * 3), chunksize=1)
