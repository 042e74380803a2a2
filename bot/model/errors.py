"""The failures that a player is told about."""


class Refusal(Exception):
    """A request that cannot be met. Its words are `refusal-REASON` in the catalogues, which `facts` fill in."""

    def __init__(self, reason: str, **facts: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.facts = facts


class UnreadableGame(Refusal):
    """A stored game that is damaged, or was played by rules that this version does not have."""

    def __init__(self, game_id: int, cause: str) -> None:
        super().__init__("unreadable-game")
        self.game_id = game_id
        self.cause = cause


class StoreError(Exception):
    """The database could not do what was asked: it is locked or damaged, or the disk is full or failing."""
