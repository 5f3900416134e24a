"""What a phone keeps, as the tests of reading offline wait for it and look at it."""

import time

from playwright.sync_api import expect

_STORAGE = """async () => {
  const contents = {};
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      const { pathname, search } = new URL(request.url);
      const text = name === "files" ? "" : await (await cache.match(request))?.text();
      contents[pathname + search] = (contents[pathname + search] ?? "") + text;
    }
  }
  return contents;
}"""
_IS_WHOLE = """async (words) => {
  const find = (address, cacheName) => caches.match(address, { cacheName });
  const label = await (await find(location.pathname, "labels"))?.json();
  const text = await (await find(location.pathname, "texts"))?.text();
  if (!label || !text.includes(words)) return false;
  const files = await Promise.all(label.files.map((name) => find(name, "files")));
  const worker = (await navigator.serviceWorker.getRegistration()).active;
  return files.every(Boolean) && Boolean(worker) && label.library !== undefined;
}"""


def wait_until(page, is_so):
    """The worker acts in its own time, and nothing on the page shows it."""
    deadline = time.monotonic() + 20
    while not is_so():
        assert time.monotonic() < deadline, f"The phone holds {sorted(storage(page))}"
        page.wait_for_timeout(100)


def storage(page):
    """All that the worker has stored, by address. Files have no text here."""
    return page.evaluate(_STORAGE)


def wait_until_kept(page, words=""):
    """Until the open page has a copy with these words in its HTML, and all its files."""
    page.wait_for_load_state()
    wait_until(page, lambda: page.evaluate(_IS_WHOLE, words))


def wait_until_gone(page, part_of_address):
    wait_until(page, lambda: not any(part_of_address in address for address in storage(page)))


def expect_a_copy(page, age="a moment ago"):
    expect(page.locator("#stored-copy")).to_contain_text(f"Copy from {age}")


def forget_http_cache(page):
    """So that only the worker can have what a page then shows."""
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
