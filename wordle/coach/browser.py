"""Browsing a review on the live screen."""

from functools import partial

from wordle.coach.review_view import review_summary, turn_details
from wordle.core.game import Game
from wordle.core.translation import _
from wordle.solver.advice import Review
from wordle.terminal.keys import Key
from wordle.terminal.page import WindowSize, page_frame, page_height, page_width
from wordle.terminal.screen import Screen


def browse_review(screen: Screen, review: Review, game: Game) -> None:
    """Show a review on the live screen, where any guess can be opened for its details."""
    rules = game.rules
    style = screen.style
    selected = 0
    last_turn = len(review.turns) - 1

    def draw(window: WindowSize) -> list[str]:
        lines = review_summary(review, rules, game, style, page_width(window), selected)
        # A review that is taller than the window scrolls as the selection moves.
        hidden_lines = max(len(lines) - page_height(window), 0)
        top = round(hidden_lines * selected / max(last_turn, 1))
        key_labels = {
            style.graphics("↑↓"): _("choose a guess"),
            "Enter": _("details"),
            "Q": _("back"),
        }
        return page_frame(lines, top, key_labels, window, style)

    while True:
        key = screen.next_key(draw)
        if key == Key.UP:
            selected = max(selected - 1, 0)
        elif key == Key.DOWN:
            selected = min(selected + 1, last_turn)
        elif key in (Key.PAGE_UP, Key.HOME):
            selected = 0
        elif key in (Key.PAGE_DOWN, Key.END):
            selected = last_turn
        elif key in (Key.ENTER, Key.RIGHT):
            screen.show_page(partial(turn_details, review, selected, rules, style))
        else:
            return
