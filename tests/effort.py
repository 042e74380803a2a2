"""How many cases the sweeps try. `make test` tries a sample, and `make faults` all."""

import os

IS_LONG = bool(os.environ.get("WARBOT_LONG_TESTS"))


def examples(most):
    return most if IS_LONG else most // 4


def sample(cases, one_in):
    return list(cases)[:: 1 if IS_LONG else one_in]
