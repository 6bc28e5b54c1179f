"""A translation: the words of its base, and the gettext PO file that gives others for them."""
