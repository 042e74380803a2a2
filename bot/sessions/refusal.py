class Refusal(Exception):
    """A request that cannot be met. `reason` names a message in the catalogues, and `facts` fill it in."""

    def __init__(self, reason: str, **facts: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.facts = facts
