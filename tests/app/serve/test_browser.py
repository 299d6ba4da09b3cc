from tests.app.serve.previews import book
from tests.waiting import PATIENCE_S


def test_an_open_page_follows_errors_and_edits_by_itself(serve, browser):
    preview = serve(book(more="site: true\npaper: a44"))
    page, faults = browser.new_page(), []
    page.set_default_timeout(PATIENCE_S * 1000)
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.goto(preview.address)
    assert "book.yaml:4: paper: " in page.inner_text("#mazebook-errors")

    preview.save(book(more="site: true"))
    page.locator("a[href^='maze/']").last.click()
    page.get_by_text("5 × 5").first.wait_for()
    first_address = page.url

    preview.save(book(more="site: true", last="lots"))
    assert "book.yaml:6: pages[1].size: " in page.inner_text("#mazebook-errors")
    page.get_by_role("button", name="Hide").click()
    assert page.locator("#mazebook-errors").count() == 0

    preview.save(book(more="site: true", last="7x6"))
    page.get_by_text("7 × 6").first.wait_for()
    assert "/site/maze/" in page.url
    assert page.url != first_address
    assert page.request.get(f"{preview.address}site/book.pdf", timeout=0).body().startswith(b"%PDF-")
    assert faults == []


def test_an_open_page_follows_into_a_new_site_and_out_of_it(serve, browser):
    preview, page = serve(plain := book(more="version: 2")), browser.new_page()
    page.set_default_timeout(PATIENCE_S * 1000)
    page.goto(preview.address)
    preview.save(f"site: true\n{plain}")
    page.wait_for_url("**/site/index.html")
    page.locator("a[href^='make/']").first.click()
    page.wait_for_url("**/site/make/**")
    preview.save(plain)
    page.wait_for_url("**/book.html")
    assert "Maze 1" in page.inner_text("body")
