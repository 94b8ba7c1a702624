"""Share, against stand-ins for the share sheet and the clipboard that accept and that refuse."""

from browser.puzzles import BOX
from playwright.sync_api import expect

STAND_INS = """([sheet, clipboard]) => {
    window.offered = [];
    const standIn = (name, manner) => async (given) => {
        offered.push([name, given.text ?? given]);
        if (manner !== "accepts") throw new DOMException("", manner);
    };
    const values = {
        share: sheet && standIn("sheet", sheet),
        clipboard: clipboard && { writeText: standIn("clipboard", clipboard) },
    };
    for (const [name, value] of Object.entries(values)) {
        Object.defineProperty(navigator, name, { value, configurable: true });
    }
}"""
REFUSES, IS_CANCELLED = "NotAllowedError", "AbortError"


def test_the_text_reaches_the_first_thing_that_takes_it(visit, published):
    player = visit(published, "#box", touch=True)
    player.play(*BOX.solution)
    dialog, copied = player.page.get_by_role("dialog"), player.page.get_by_text("Copied")
    for sheet, clipboard, asked, shown in [
        ("accepts", "accepts", ["sheet"], None),
        (IS_CANCELLED, "accepts", ["sheet"], None),
        (REFUSES, "accepts", ["sheet", "clipboard"], copied),
        (None, "accepts", ["clipboard"], copied),
        (REFUSES, REFUSES, ["sheet", "clipboard"], dialog),
        (None, None, [], dialog),
    ]:
        player.reload().page.evaluate(STAND_INS, [sheet, clipboard])
        player.press("Share")
        expect(shown or player.button("Share")).to_be_visible()
        offered = player.page.evaluate("offered")
        assert [name for name, _ in offered] == asked
        assert all("Solved in 2 words, 15 letters." in text for _, text in offered)
        expect(dialog.filter(has_text="Solved in 2 words")).to_have_count(int(shown is dialog))


def test_both_buttons_keep_their_names_and_the_page_says_which_was_copied(visit, published):
    player = visit(published, "#box")
    player.play(*BOX.solution)
    for _ in range(2):
        assert "#box/" in player.shared_text("Share")
        assert "#play/" in player.shared_text("Challenge")
        player.does_not_see("Copied your result")
