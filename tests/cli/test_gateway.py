import pytest

from bot.cli.connecting import pause

DAY = 24 * 3600


@pytest.mark.parametrize("shards", [1, 4, 16])
def test_a_bot_that_crashes_as_soon_as_it_connects_never_uses_up_its_allowance(shards):
    remaining, now, pauses = 1000, 0.0, []
    while now < DAY:
        pauses.append(pause(1000, remaining, DAY - now, shards))
        if (now := now + pauses[-1] + 1) < DAY:
            remaining -= shards

    assert 0 < remaining < 100
    assert not any(pauses[: 500 // shards]) and max(pauses) <= 200 * shards
