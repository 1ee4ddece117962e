"""The turn order: a large row for each combatant."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QApplication, QFrame, QLabel, QVBoxLayout, QWidget

from herofolio_forms.encounter.session import EncounterSession
from herofolio_forms.kit.basics import Elided, Pressable, button, label, set_caption, styled, tool
from herofolio_forms.kit.layout import column, discard, fill, row
from herofolio_forms.kit.pictures import Portrait
from herofolio_forms.look.icons import glyph
from herofolio_forms.look.lengths import em, sized
from herofolio_forms.look.theme import Theme, restyle
from herofolio_forms.play.pools import Meter
from herofolio_rules.play.encounter import harm
from herofolio_rules.play.encounter.scene import CombatantStanding
from herofolio_rules.text.wording import numeral

FOES = ("#9c2f45", "#3b4f7d")


class Order(QFrame):
    """Rows are reused, so that the keyboard stays where it was."""

    def __init__(self, stage: EncounterSession, theme: Theme, accent: str) -> None:
        super().__init__()
        self._stage, self._theme = stage, theme
        hue = QColor(accent).hue()
        # Opponents have a colour of their own: whichever is further from the game's.
        self._foe = max(FOES, key=lambda foe: 180 - abs(180 - abs(QColor(foe).hue() - hue)))
        self._foe_style = theme.accent_style(self._foe)
        theme.changed.connect(self._recolour)
        self._rows: list[_Row] = []
        self._layout = fill(QVBoxLayout(self), gap=6)
        sized(self, least_width=23)
        stage.form.watch(self._refresh)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for each in self._rows:
            each.fit(self.width())

    def _recolour(self) -> None:
        self._foe_style = self._theme.accent_style(self._foe)
        self._refresh()

    def _refresh(self) -> None:
        standings = self._stage.scene.standings
        while len(self._rows) < len(standings):
            self._rows.append(_Row(self._stage, len(self._rows)))
            self._rows[-1].fit(self.width())
            self._layout.addWidget(self._rows[-1])
        while len(self._rows) > len(standings):
            discard(self._rows.pop())
        for each, standing in zip(self._rows, standings, strict=True):
            each.display(standing)
            if each.styleSheet() != (style := "" if standing.in_party else self._foe_style):
                each.setStyleSheet(style)

    def row_of(self, index: int) -> QWidget:
        return self._rows[index]


class _Row(Pressable):
    def __init__(self, stage: EncounterSession, index: int) -> None:
        super().__init__("", partial(stage.pick, index), "option")
        self.setCheckable(True)
        self._stage, self._index = stage, index
        self._tick = tool("square", "", self._toggle)
        self._tick.setCheckable(True)
        self._place, self._meter = _Place(), Meter()
        self._portrait, self._pictured, self._wide = Portrait(2.5), "", True
        self._name, self._about = Elided("", "heading"), Elided("", "small")
        self._states = Elided("", "caption")
        self._now, self._most = label("", "number", wrap=False), label("", "small", wrap=False)
        self._less, self._more = (
            button("", partial(self._change, change), icon, "step")
            for change, icon in ((harm.hurt, "minus"), (harm.heal, "plus"))
        )
        for step in (self._less, self._more):
            step.setProperty("large", True)
        self._most.setContentsMargins(0, 5, 0, 0)
        figures = row(None, self._now, self._most, None, gap=4)
        self._health = column(None, figures, self._meter, None, gap=0)
        words = column(None, self._name, self._about, self._states, None, gap=1)
        parts = (
            self._tick,
            self._place,
            self._portrait,
            (words, 1),
            self._less,
            self._health,
            self._more,
        )
        fill(self.content, *parts, margins=(4, 6, 10, 6))
        sized(self, least_height=4.2)

    def fit(self, width: int) -> None:
        self._wide = width > em(44)
        sized(self._health, least_width=11 if self._wide else 4.4)
        self._portrait.setVisible(self._wide and self._portrait.image is not None)

    def display(self, standing: CombatantStanding) -> None:
        stage, name, health = self._stage, standing.name, standing.health
        acting = stage.scene.encounter.acting == self._index
        picked = self._index in stage.picked
        self.setChecked(self._index in stage.chosen)
        self.setAccessibleName(name)
        self.setAccessibleDescription(standing.summary + " Acting now." * acting)
        self._tick.setChecked(picked)
        set_caption(self._tick, "", "check-square-fill" if picked else "square")
        self._tick.setAccessibleName(f"Include {name}")
        score = standing.combatant.score
        mark = glyph("user" if standing.in_party else "sword")
        self._place.display(mark if score is None else numeral(score), acting)
        if (picture := standing.source.portrait if standing.source else "") != self._pictured:
            self._pictured = picture
            self._portrait.display(picture)
            self._portrait.setVisible(self._wide and self._portrait.image is not None)
        self._name.setText(name)
        _strike(self._name, standing.down and not standing.in_party)
        self._about.setText(" · ".join(["Acting now"] * acting + stage.scene.about(standing)))
        self._states.setText(" · ".join(standing.afflictions))
        self._states.setVisible(bool(standing.afflictions))
        restyle(self._states, level="error" if standing.down else "todo")
        self._now.setText(numeral(health.now) if health else "–")
        self._most.setText(f"of {numeral(health.most)}" if health else "")
        self._meter.display(*((health.now, health.most) if health else (0, 0)))
        self._less.setAccessibleName(f"1 damage to {name}")
        self._more.setAccessibleName(f"1 healing to {name}")
        self._less.setEnabled(health is not None)
        self._more.setEnabled(health is not None and health.now < health.most)

    def _toggle(self) -> None:
        self._stage.pick(*set(self._stage.picked) ^ {self._index})

    def _change(self, change: harm.Change) -> None:
        self._stage.act(lambda scene: change(scene, [self._index], 1))


def _strike(words: QLabel, struck: bool) -> None:
    if words.font().strikeOut() != struck:
        font = QFont()
        font.setStrikeOut(struck)
        words.setFont(font)


class _Place(QWidget):
    """The score in a ring, which is filled for whoever is acting."""

    def __init__(self) -> None:
        super().__init__()
        self._text, self._filled = "", False
        sized(styled(self, "emblem"), width=2.7, height=2.7)

    def display(self, text: str, filled: bool) -> None:
        self._text, self._filled = text, filled
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        accent, font = self.palette().windowText().color(), QFont(self.font())
        font.setPixelSize(em(min(1.2, 3.2 / max(1, len(self._text)))))
        font.setWeight(QFont.Weight.DemiBold if self._text[-1:].isdigit() else QFont.Weight.Normal)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(accent, 1.5))
            painter.setBrush(accent if self._filled else Qt.BrushStyle.NoBrush)
            painter.setOpacity(1 if self._filled else 0.35)
            painter.drawEllipse(QRectF(self.rect()).adjusted(1, 1, -1, -1))
            painter.setOpacity(1)
            painter.setFont(font)
            painter.setPen(QApplication.palette().base().color() if self._filled else accent)
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self._text)
