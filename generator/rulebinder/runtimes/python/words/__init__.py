"""A result's working as a game master would say it. It is loaded on first use, and js/words is its twin."""
