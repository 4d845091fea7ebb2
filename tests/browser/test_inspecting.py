"""The checks that every other browser test leans on can fail."""

import pytest

from tests.support.screens import PHONE, Screen

PAGE = "<!doctype html><html lang=en><title>A page</title><main><h1>A page</h1>{}</main>"


@pytest.mark.parametrize(
    ("markup", "fault"),
    [
        ("<button></button>", "button-name"),
        ("<p style='color: #ccc'>Faint words</p>", "color-contrast"),
        ("<p style='width: 400px'>Wide words</p>", "scrolls sideways"),
    ],
)
def test_a_fault_is_found_on_a_page_that_passed_before(browser, markup, fault):
    screen = Screen(browser, None, "Ann", size=PHONE)
    screen.page.set_content(PAGE.format(""))
    screen.inspect("sound")
    screen.page.locator("main").evaluate("(main, more) => main.innerHTML += more", markup)

    with screen.context, pytest.raises(AssertionError, match=fault):
        screen.inspect("faulty")
