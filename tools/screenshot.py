"""Remakes the picture of the page. Needs the browser extra, and chromium on PATH."""

import io
import shutil
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright
from servers import CardgenWeb

DOCS = Path(__file__).parents[1] / "docs"
PARTY = DOCS.parent / "samples" / "marigold.yaml"


def main() -> None:
    with CardgenWeb(str(PARTY)) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1400, "height": 860}, device_scale_factor=1.25)
        page.goto(server.address)
        page.wait_for_selector("#pages img")
        picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    picture.quantize(255, Image.Quantize.MEDIANCUT).save(DOCS / "images" / "web.png", optimize=True)


if __name__ == "__main__":
    main()
