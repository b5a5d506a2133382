"""The loop of the live screen: it reads keys, passes them to a Mode, and has it draw the frames.

The screen has room for one *message*, which is usually the reply to the player's last action. A
*notice* is a warning from the application, such as that the history cannot be saved. It takes the
message's place, and is printed again when the player leaves.
"""

from collections.abc import Mapping
from functools import partial

from wordle.core.translation import _
from wordle.play.boards import Animation, AnimationKind
from wordle.play.mode import NEXT_KEY, QUIT_KEY, Action, Footer, Mode
from wordle.terminal.console import escape_controls, print_notices
from wordle.terminal.keys import Key
from wordle.terminal.page import WindowSize
from wordle.terminal.paste import Paste
from wordle.terminal.screen import Draw, Quit, Screen, command_key

_ANIMATION_SECONDS = {
    AnimationKind.REVEAL: 0.35,
    AnimationKind.SHAKE: 0.25,
    AnimationKind.CELEBRATE: 0.5,
}
# A message that is longer than this may have been cut short, so the help page repeats it.
_SHORT_MESSAGE_LENGTH = 30


class LiveLoop:
    """Plays one round after another on the live screen, until the player leaves."""

    def __init__(self, mode: Mode) -> None:
        self._rounds = [mode]
        self._screen = Screen(mode.preferences.style)
        self._key_labels: Mapping[str, str] = {}
        self._message = ""
        self._message_is_notice = False
        self._notices_shown: list[str] = []

    @property
    def _mode(self) -> Mode:
        return self._rounds[-1]

    def run(self) -> None:
        """Take over the screen and play. Afterwards, the rounds are printed for the scrollback."""
        try:
            with self._screen.terminal:
                try:
                    while True:
                        self._play_round()
                        self._show_result()
                        self._rounds.append(self._mode.next_round())
                finally:
                    for mode in self._rounds:
                        mode.close()
        except Quit:
            pass
        finally:
            if self._screen.terminal.is_available:
                for mode in self._rounds:
                    mode.print_scrollback(self._screen.size.usable_columns)
                print_notices(*self._notices_shown, *self._mode.context.notices.take())

    def _play_round(self) -> None:
        mode = self._mode
        self._label_keys()
        self._set_message(mode.greeting())
        # The first frame comes before anything slow, such as loading enchant.
        self._screen.show(self._draw)
        mode.begin()
        self._show_new_notices()

        while not mode.is_over:
            self._label_keys()  # What is on offer can change during a round.
            key = self._screen.next_key_or_paste(self._draw, mode.max_letters)
            if isinstance(key, Paste):
                refusal = _("You can paste only one word that fits the row.")
                self._set_message("" if mode.paste(key.text) else refusal)
            elif key == Key.ENTER and mode.typed:
                self._submit()
            else:
                # Ctrl-G is a second way to press the key that gives up.
                self._handle_key("*" if key == Key.GIVE_UP else key, mode.actions())

    def _label_keys(self) -> None:
        labels = {"?": _("help"), **_key_labels(self._mode.actions()), "Ctrl-C": _("quit")}
        self._key_labels = {} if self._mode.is_over else labels

    def _submit(self) -> None:
        mode = self._mode
        refusal = mode.submit(mode.typed)
        if refusal is not None:
            self._set_message(refusal)
            self._animate(AnimationKind.SHAKE)
            return
        self._replace_message("")
        self._animate(AnimationKind.REVEAL)
        if mode.is_over:
            self._key_labels = {}  # The keys for a finished round are not offered until they work.
            self._animate(AnimationKind.CELEBRATE)
        self._set_message(mode.remark())

    def _show_result(self) -> None:
        """Show the end of the round, and return when the player asks for another."""
        mode = self._mode
        self._key_labels = {}
        message = mode.finish()
        if message or not self._message_is_notice:
            self._replace_message(message)
        self._show_new_notices()
        self._screen.discard_type_ahead(self._draw)

        actions = mode.result_actions(self._screen)
        self._key_labels = _key_labels(actions)
        while True:
            key = self._screen.next_key(self._draw, mode.seconds_until_redraw)
            if key == Key.ENTER and mode.is_series:
                key = NEXT_KEY if NEXT_KEY in self._key_labels else QUIT_KEY
            if _is_key(key, QUIT_KEY):
                raise Quit
            if _is_key(key, NEXT_KEY) and NEXT_KEY in self._key_labels:
                return
            self._handle_key(key, actions)

    def _handle_key(self, key: str, actions: list[Action]) -> None:
        for action in actions:
            if _is_key(key, action.key):
                self._run_action(action)
                return
        if key == "?":
            message = self._message if len(self._message) > _SHORT_MESSAGE_LENGTH else ""
            style = self._screen.style
            self._screen.show_page(lambda columns: self._mode.help_page(message, columns, style))
        elif (reply := self._mode.press(key, self._screen)) is not None:
            self._replace_message(reply)

    def _run_action(self, action: Action) -> None:
        if action.question:
            self._set_message(action.question)
            if not _is_key(self._screen.next_key(self._draw), "Y"):
                self._set_message("")
                return
        if action.is_slow:
            self._replace_message(_("Thinking") + "...")
            self._screen.show(self._draw)
        self._set_message(action.run())

    # Messages and notices

    def _set_message(self, message: str) -> None:
        """Show a message, unless there are new notices, which are more important."""
        self._replace_message(message)
        self._show_new_notices()

    def _replace_message(self, message: str) -> None:
        """Set the message, and leave any new notices in the queue for the next `_set_message`."""
        self._message = " ".join(message.splitlines())
        self._message_is_notice = False

    def _show_new_notices(self) -> None:
        """Show any new notices instead of an ordinary message, or after an earlier notice."""
        notices = self._mode.context.notices.take()
        if not notices:
            return
        self._notices_shown += notices
        text = escape_controls(" ".join(notices))
        self._message = f"{self._message} {text}" if self._message_is_notice else text
        self._message_is_notice = True

    # Drawing

    def _animate(self, kind: AnimationKind) -> None:
        if self._mode.preferences.animation:
            steps = range(self._mode.animation_steps(kind))
            draws: list[Draw] = [
                partial(self._draw, animation=Animation(kind, step)) for step in steps
            ]
            self._screen.animate(draws, _ANIMATION_SECONDS[kind])

    def _draw(self, window: WindowSize, animation: Animation | None = None) -> list[str]:
        footer = Footer(self._message, self._key_labels)
        return self._mode.draw(footer, animation, window, self._screen.style)


def _key_labels(actions: list[Action]) -> dict[str, str]:
    return {action.key: action.label for action in actions if action.label}


def _is_key(pressed: str, key: str) -> bool:
    """Compare two keys, whatever their case and the keyboard's script."""
    return command_key(pressed) == command_key(key)
