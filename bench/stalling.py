"""What using the timer gains over playing straight, on the same deals: python -m bench.stalling [deals]"""

import sys
from statistics import fmean, stdev

from tests.model.stalling import RIVALS, TACTICS, by_hand, on_auto, play, wins


def main(deals: int) -> None:
    print(f"{deals} deals. Gains are in points, with the standard error.")
    for rival_name, rival in RIVALS.items():
        straight = wins(deals, by_hand if rival is by_hand else on_auto, rival)
        print(f"Rival {rival_name}: playing straight wins {fmean(straight):.1%}")
        for name, tactic in TACTICS.items():
            gains = [100 * (won - would) for won, would in zip(wins(deals, tactic, rival), straight, strict=True)]
            print(f"  {name:<24} {fmean(gains):+.1f} ± {stdev(gains) / deals**0.5:.1f}")
    late = sum(play(deal, by_hand, by_hand).make_up_to is not None for deal in range(deals))
    print(f"Two people at a like pace play past the timer in {late} games.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1500)
