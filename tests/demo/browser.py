"""Chromium, if there is one."""

import shutil

import pytest

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
WATCH_PICTURES = """
new MutationObserver(() => {
  for (const image of document.querySelectorAll("#log img")) {
    if (!image.complete || !image.naturalWidth) console.error(`MessageSubject before it had loaded: ${image.src}`);
  }
}).observe(document, { subtree: true, childList: true, attributes: true });
"""

needs_chromium = pytest.mark.skipif(CHROMIUM is None, reason="the browser tests need Chromium or Chrome on PATH")
