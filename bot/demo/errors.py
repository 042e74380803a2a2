"""What the page is told when a request cannot be carried out."""


class BadInput(Exception):
    """Its text is shown to the visitor."""


class Outdated(BadInput):
    """A click on something that changed or went while the click was on its way."""
