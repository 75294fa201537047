"""Remakes the manual's pictures from the demo's fictional people. It needs chromium on the PATH.

python docs/screenshots.py
"""

import io
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from namesakes import Case, demo, disambiguate, read
from namesakes.output.html import as_html

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]


def save(tab: Page, name: str) -> None:
    """With a palette, the file is a third of the size."""
    picture = Image.open(io.BytesIO(tab.screenshot())).convert("RGB")
    picture = picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE)
    picture.save(Path(__file__).with_name(name), optimize=True)


def show_app(tab: Page, home: str) -> None:
    os.environ["NAMESAKES_HOME"] = home
    Case.create("demo", demo.NAME, demo.PAGES)
    command = [sys.executable, "-m", "namesakes", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as app:
        try:
            assert app.stdout
            tab.goto(app.stdout.readline().split()[-1])
            tab.goto(f"{tab.url}cases/demo/questions")
        finally:
            app.terminate()


def main() -> None:
    with sync_playwright() as driver, TemporaryDirectory() as home:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"), args=_QUIET)
        tab = browser.new_page(viewport={"width": 1100, "height": 1000})
        tab.set_content(as_html(disambiguate(demo.NAME, read(demo.PAGES))))
        save(tab, "report.png")
        tab = browser.new_page(viewport={"width": 1100, "height": 720})
        show_app(tab, home)
        save(tab, "review.png")


if __name__ == "__main__":
    main()
