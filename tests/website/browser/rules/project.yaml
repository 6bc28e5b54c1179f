title: Test Shelf
package: shelf_rules
repository: https://example.org/someone/shelf
site_url: https://example.org/shelf/
