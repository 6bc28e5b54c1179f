"""The site: its pages, script and style, its downloads, its offline copy and the preview."""
