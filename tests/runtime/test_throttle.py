import pytest

from bot.model.errors import Refusal
from bot.runtime.throttle import Cost, Throttle
from tests.clocks import ManualTime


@pytest.mark.parametrize("cost", Cost)
def test_after_a_burst_the_refusal_says_truly_how_long_to_wait(cost):
    throttle = Throttle(time := ManualTime())
    for _ in range(cost.value.burst):
        throttle.spend(1, cost)

    with pytest.raises(Refusal) as refused:
        throttle.spend(1, cost)
    throttle.spend(2, cost)
    time.jump(refused.value.facts["seconds"])
    throttle.spend(1, cost)


def test_people_who_have_gone_quiet_are_forgotten():
    throttle = Throttle(time := ManualTime())
    for user_id in range(1000):
        time.jump(1)
        throttle.spend(user_id, Cost.LOOKUP)

    assert len(throttle._full_at) == 1
