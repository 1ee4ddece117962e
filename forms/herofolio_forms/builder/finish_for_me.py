"""“Finish this for me”: chance fills what is still open, from the packs that the player ticks."""

from functools import partial
from random import Random
from typing import Any

from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.inputs import OptionCard
from herofolio_forms.kit.layout import card, column, discard, fill
from herofolio_rules.documents.model import Entry
from herofolio_rules.documents.packs import Pack
from herofolio_rules.evaluation.results import Level
from herofolio_rules.text.wording import counted, quoted

_HINT = "Chance fills in what is still open, and keeps all that you chose."


def finish_for_me(form: Form[Any]) -> QWidget:
    ticked: set[str] = set()
    boxes: dict[str, OptionCard] = {}

    def finish() -> None:
        from herofolio_rules.ideas import inventing

        before = form.character
        packs = [pack for pack in _packs(form) if _is_starter(pack) or pack.name in ticked]
        if form.edit(lambda character: inventing.finish(character, Random(), packs)):
            form.host.tell(_outcome(form.character != before, form.evaluation.count(Level.TODO)))

    def toggle(name: str) -> None:
        ticked.symmetric_difference_update({name})
        boxes[name].display(name in ticked)

    def show(names: list[str]) -> None:
        while boxes:
            discard(boxes.popitem()[1])
        for name in names:
            title = f"Also draw on {quoted(name, 'a pack with no name')}"
            boxes[name] = OptionCard(title, "", partial(toggle, name), switch=True)
            boxes[name].display(name in ticked)
            lines.addWidget(boxes[name])

    choices = QFrame()
    lines = fill(QVBoxLayout(choices), gap=0)
    form.follow(lambda: [pack.name for pack in _packs(form) if not _is_starter(pack)], show)
    go = button("Finish this for me", finish, "magic-wand")
    return card("Short of time, or of ideas?", column(label(_HINT, "muted"), choices), aside=go)


def _packs(form: Form[Any]) -> list[Pack]:
    held: dict[str, dict[str, list[Entry]]] = {}
    for category in form.document.rules.categories:
        for name, entry in form.host.packs.offers(category):
            held.setdefault(name, {}).setdefault(category.key, []).append(entry)
    return [
        Pack(form.character.game, name, {key: tuple(rows) for key, rows in categories.items()})
        for name, categories in held.items()
    ]


def _is_starter(pack: Pack) -> bool:
    return all(entry.starter for entries in pack.entries.values() for entry in entries)


def _outcome(changed: bool, still_open: int) -> str:
    if not changed:
        return "What is still open is yours to decide."
    rest = f", but for {counted(still_open, 'thing')} that you must decide" * bool(still_open)
    return f"Filled in{rest}. For another result, undo and try again."
