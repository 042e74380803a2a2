"""Hosts install the versions in constraints.txt, so those must be all that the bot needs, and what it allows."""

from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

PROJECT = Path(__file__).parents[1]


def listed(file):
    return [Requirement(line) for line in (PROJECT / file).read_text().splitlines() if line[0] not in "#-"]


def with_their_own(requirements):
    for each in requirements:
        if not each.marker or each.marker.evaluate({"extra": ""}):
            yield each
            yield from with_their_own(map(Requirement, metadata.requires(each.name) or ()))


def test_every_library_is_pinned_to_a_version_that_the_project_allows():
    pins = {canonicalize_name(each.name): str(each.specifier).removeprefix("==") for each in listed("constraints.txt")}

    assert {canonicalize_name(each.name) for each in with_their_own(listed("requirements.txt"))} <= pins.keys()
    assert all(pins[canonicalize_name(each.name)] in each.specifier for each in listed("requirements.txt"))
