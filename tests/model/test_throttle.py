import pytest

from bot.model.errors import Refusal
from bot.model.throttle import Cost, Throttle


@pytest.mark.parametrize("cost", Cost)
def test_after_a_burst_the_refusal_says_truly_how_long_to_wait(cost):
    throttle = Throttle()
    for _ in range(cost.value.burst):
        throttle.spend(1, cost, now=0)

    with pytest.raises(Refusal) as refused:
        throttle.spend(1, cost, now=0)
    throttle.spend(2, cost, now=0)
    throttle.spend(1, cost, now=refused.value.facts["seconds"])


def test_people_who_have_gone_quiet_are_forgotten():
    throttle = Throttle()
    for user_id in range(1000):
        throttle.spend(user_id, Cost.LOOKUP, now=user_id)

    assert len(throttle._full_at) == 1
