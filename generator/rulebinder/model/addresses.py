"""Every address on the site, relative to its root. They are public: a released one never changes.

A page's address ends in a slash. Whatever needs an address asks here, or is handed one that was made here.
"""

TOPIC_KEY = "topic:"
"""What the key of a topic starts with."""
SCREEN = "gm-screen"
DOWNLOADS = "downloads/"


def game_page(game: str) -> str:
    return f"{game}/"


def topic_page(game: str, topic: str) -> str:
    return f"{game_page(game)}{topic}/"


def screen_page(game: str) -> str:
    return topic_page(game, SCREEN)


def anchor(key: str) -> str:
    """Where on its page the entry with this key stands: `surfaces-water`. A topic is the whole page."""
    return "" if key.startswith(TOPIC_KEY) else key.replace("/", "-")


def url(page: str, anchor: str) -> str:
    return f"{page}#{anchor}" if anchor else page
