"""Lays a variant's files over its base's. Later stages read the result as they read any game's documents."""
