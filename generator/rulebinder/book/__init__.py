"""The scripts and styles of a book's lists and entries, which the website serves beside its own.

browser/ is served beside website/browser/'s files, and imports those as `../dom.js` and the like.
"""
