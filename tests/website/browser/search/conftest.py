import pytest


@pytest.fixture(params=["direct load", "link"])
def arrive(request, site_url):
    """Opens a topic of a shipped game, by its address or by the link on its game's page."""

    def open_topic(page, game, topic):
        if request.param == "link":
            page.goto(f"{site_url}{game}/")
            page.locator(f'#rb--page a[href="{topic}/"]').first.click()
            page.wait_for_url(f"**/{topic}/")
        else:
            page.goto(f"{site_url}{game}/{topic}/")
        return page

    return open_topic
