"""The bot as Discord sees it: `features` take commands and clicks and word the answers, and `delivery` sends them."""
