"""Accessibility findings, by axe."""

from axe_playwright_python.async_playwright import Axe


async def findings(page):
    results = await Axe().run(page)
    return [
        f"{page.url}: {violation['id']} at {node['target']}"
        for violation in results.response["violations"]
        for node in violation["nodes"]
    ]
