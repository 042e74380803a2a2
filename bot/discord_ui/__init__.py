"""The bot as Discord sees it: `handlers` take commands and clicks, `frames` word them, `delivery` sends them."""
