"""Takes what the emitters give to the reader: the site, its downloads, its offline copy and the preview."""
