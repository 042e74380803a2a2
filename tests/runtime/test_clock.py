"""The date follows Discord's, but never one reading of it alone."""

from datetime import UTC, datetime

import pytest

from bot.model.timing import DAY
from bot.runtime.clock import Clock

TRUE = 1_800_000_000


class Machine(Clock):
    def __init__(self, error):
        super().__init__(lambda: datetime.fromtimestamp(TRUE + self.elapsed + self.error, UTC))
        self.error, self.elapsed = error, 0

    def steady(self):
        return self.elapsed

    def after_hearing(self, *errors):
        """How far out the date is, after readings that are this far out."""
        for error in errors:
            self.elapsed += 100
            self.hear(TRUE + self.elapsed + error - 0.5, TRUE + self.elapsed + error + 0.5)
        return self.now() - TRUE - self.elapsed


@pytest.mark.parametrize("error", [180 * DAY, DAY, -60 * DAY, 30])
def test_two_readings_that_agree_correct_a_wrong_machine(error):
    assert Machine(error).after_hearing(0) == error
    assert Machine(error).after_hearing(0, 0) == 0


@pytest.mark.parametrize("readings", [(DAY,), (0, DAY), (DAY, 0, DAY), (DAY, -DAY)])
def test_a_reading_that_nothing_bears_out_changes_nothing(readings):
    assert Machine(0).after_hearing(*readings) == 0


def test_once_discord_has_been_heard_setting_the_machines_clock_changes_nothing():
    clock = Machine(0)
    clock.after_hearing(0)

    clock.error = 180 * DAY

    assert clock.after_hearing() == clock.after_hearing(0) == 0


def test_after_a_sleep_one_reading_that_agrees_with_the_machine_is_enough():
    clock = Machine(0)
    clock.after_hearing(0)

    # Steady time stands still during a sleep.
    clock.error = DAY

    assert clock.after_hearing(DAY) == DAY
