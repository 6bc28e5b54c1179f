"""The scripts and styles of calculators and sheets, which the website serves beside its own.

browser/logic/ touches no page, so Node can run it. browser/forms/ drives one form, and browser/sheets/ builders and
trackers. All three are served beside website/browser/'s files, and import those as `../dom.js` and the like.
"""
