"""Deciding which senders are the same player, and what to call each player."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from wordle.core.results import DIRECTION_MARKS
from wordle.core.translation import _
from wordle.errors import Warn
from wordle.league.messages import Message, Sender


def name_players(
    messages: Iterable[Message], aliases: Sequence[tuple[str, str]], warn: Warn
) -> dict[Sender, str]:
    """Return each sender's name in the table. Senders with the same name are one player."""
    last_seen: dict[Sender, float] = {}
    for sender, _text, time in messages:
        last_seen[sender] = max(time, last_seen.get(sender, time))
    senders = sorted(last_seen, key=last_seen.__getitem__)

    # An id goes by its latest name. Two ids of one app are two people, even if they share a name.
    latest = {(each.app, each.id): each.id for each in sorted(senders) if each.id}
    latest |= {(each.app, each.id): _clean(each.name) for each in senders if each.id and each.name}
    namesakes: Counter[tuple[str, str]] = Counter()
    for (app, user_id), name in sorted(latest.items()):
        namesakes[app, _key(name)] += 1
        if namesakes[app, _key(name)] > 1:
            latest[app, user_id] = f"{name} ({namesakes[app, _key(name)]})"

    # A sender with no id is the one who has, or once had, that name, unless several have had it.
    owners = defaultdict(set)
    for sender in senders:
        if sender.id and sender.name:
            owners[_key(sender.name)].add(latest[sender.app, sender.id])
    names = {_key(each.name): _clean(each.name) for each in senders if not each.id}
    names |= {key: min(owned) for key, owned in owners.items() if len(owned) == 1}
    names |= {_key(name): name for name in latest.values()}

    for old, new in aliases:
        # A name's emoji are hard to type, so they may be left out if that leaves no doubt.
        similar = [key for key in names if _letters(key) == _letters(_key(old)) != ""]
        old_key = similar[0] if len(similar) == 1 else _key(old)
        if old_key not in names:
            warn(_("Nobody in the chat is called {name}.").format(name=old))
            continue
        old_name, new_name = names[old_key], names.setdefault(_key(new), new)
        if old_name == new_name:
            new_name = new
        names = {key: new_name if name == old_name else name for key, name in names.items()}
    return {each: names[_key(latest.get((each.app, each.id), each.name))] for each in senders}


def _clean(name: str) -> str:
    # WhatsApp puts a tilde before someone who is not in the contacts.
    return " ".join(DIRECTION_MARKS.sub("", name).strip().removeprefix("~").split())


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name))


def _key(name: str) -> str:
    """Return what is left of a name without its case and its invisible differences."""
    return unicodedata.normalize("NFC", _clean(name)).replace("\ufe0f", "").casefold()
