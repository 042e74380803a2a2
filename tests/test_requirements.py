from pathlib import Path

import pytest
from packaging.requirements import Requirement


@pytest.mark.parametrize(
    ("machine", "has_wheel"),
    [
        ("x86_64", True),
        ("AMD64", True),
        ("aarch64", True),
        ("arm64", True),
        ("x86", False),
        ("arm", False),
        ("", False),
    ],
)
def test_isal_is_asked_for_only_where_it_has_a_wheel(machine, has_wheel):
    lines = Path(__file__).parents[1].joinpath("requirements.txt").read_text().splitlines()
    [isal] = (Requirement(line) for line in lines if line.startswith("isal"))

    assert isal.marker.evaluate({"platform_machine": machine}) is has_wheel
