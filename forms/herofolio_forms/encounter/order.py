"""The turn order: a row for each combatant."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QApplication, QFrame, QLabel, QVBoxLayout, QWidget

from herofolio_forms.encounter.session import EncounterSession
from herofolio_forms.kit.basics import (
    Elided,
    Pressable,
    label,
    set_caption,
    set_tip,
    styled,
    tool,
)
from herofolio_forms.kit.layout import column, discard, fill, row
from herofolio_forms.kit.pictures import Portrait
from herofolio_forms.look.icons import glyph
from herofolio_forms.look.lengths import em, sized
from herofolio_forms.look.theme import Theme, restyle
from herofolio_forms.play.pools import Meter
from herofolio_rules.play.encounter import harm
from herofolio_rules.play.encounter.standing import CombatantStanding
from herofolio_rules.play.fighters import Health
from herofolio_rules.text.wording import numeral

# The colours that opponents can have.
FOES = ("#9c2f45", "#3b4f7d")


class TurnOrder(QFrame):
    """Rows are reused, so that the keyboard stays where it was."""

    def __init__(self, session: EncounterSession, theme: Theme, accent: str) -> None:
        super().__init__()
        self._session, self._theme = session, theme
        # Opponents have a colour of their own: whichever is further from the game's.
        self._opponent_colour = max(FOES, key=lambda colour: _hue_distance(colour, accent))
        self._opponent_style = theme.accent_style(self._opponent_colour)
        theme.changed.connect(self._recolour)
        self._rows: list[_Row] = []
        self._layout = fill(QVBoxLayout(self), gap=3)
        sized(self, least_width=21)
        session.form.watch(self._refresh)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for each in self._rows:
            each.fit(self.width())

    def _recolour(self) -> None:
        self._opponent_style = self._theme.accent_style(self._opponent_colour)
        self._refresh()

    def _refresh(self) -> None:
        standings = self._session.scene.standings
        while len(self._rows) < len(standings):
            self._rows.append(_Row(self._session, len(self._rows)))
            self._rows[-1].fit(self.width())
            self._layout.addWidget(self._rows[-1])
        while len(self._rows) > len(standings):
            discard(self._rows.pop())
        for each, standing in zip(self._rows, standings, strict=True):
            each.display(standing)
            style = "" if standing.in_party else self._opponent_style
            if each.styleSheet() != style:
                each.setStyleSheet(style)

    def row_of(self, index: int) -> QWidget:
        return self._rows[index]


def _hue_distance(first: str, second: str) -> int:
    """Return how far apart two colours are on the colour wheel, from 0 to 180 degrees."""
    degrees = abs(QColor(first).hue() - QColor(second).hue())
    return min(degrees, 360 - degrees)


class _Row(Pressable):
    def __init__(self, session: EncounterSession, index: int) -> None:
        super().__init__("", partial(session.pick, index), "option")
        self.setCheckable(True)
        self._session, self._index = session, index
        self._tick = tool("square", "", self._toggle)
        self._tick.setCheckable(True)
        self._ring, self._meter = _ScoreRing(), Meter()
        self._portrait, self._wide = Portrait(2.1), True
        self._stored_portrait = ""
        self._name, self._about = Elided("", "heading"), Elided("", "small")
        self._now, self._most = label("", "heading", wrap=False), label("", "small", wrap=False)
        self._less = tool("minus", "", partial(self._change_by_one, harm.hurt))
        self._more = tool("plus", "", partial(self._change_by_one, harm.heal))
        self._act = tool("sword", "", partial(session.choose_actor, index))
        self._act.setCheckable(True)
        figures = row(None, self._now, self._most, None, gap=3)
        self._health = column(None, figures, self._meter, None, gap=1)
        self._acting = label("Acting now", "caption", wrap=False)
        words = column(None, row((self._name, 1), self._acting, gap=4), self._about, None, gap=0)
        parts = (self._tick, self._ring, self._portrait, (words, 1))
        health = row(self._less, self._health, self._more, self._act, gap=0)
        fill(self.content, *parts, health, gap=5, margins=(2, 4))

    def fit(self, width: int) -> None:
        self._wide = width > em(36)
        sized(self._health, least_width=5.5 if self._wide else 3.4)
        self._portrait.setVisible(self._wide and self._portrait.image is not None)

    def display(self, standing: CombatantStanding) -> None:
        session, name = self._session, standing.name
        has_turn = session.scene.encounter.acting == self._index
        acting = has_turn and session.scene.can_act(self._index)
        picked = self._index in session.picked
        self.setChecked(picked)
        self.setAccessibleName(name)
        summary = standing.summary
        self.setAccessibleDescription(f"{summary} Acting now." if acting else summary)
        self._tick.setChecked(picked)
        set_caption(self._tick, "", "check-square-fill" if picked else "square")
        self._tick.setAccessibleName(f"Include {name}")
        is_actor = session.actor == self._index
        self._act.setChecked(is_actor)
        set_caption(self._act, "", "sword-fill" if is_actor else "sword")
        self._act.setAccessibleName(f"Act with {name}")
        set_tip(self._act, f"Act with {name}")
        score = standing.combatant.score
        mark = glyph("user" if standing.in_party else "paw-print")
        self._ring.display(mark if score is None else numeral(score), has_turn)
        self._show_portrait(standing.source.portrait if standing.source else "")
        self._show_words(standing, acting)
        self._show_health(name, standing.health)

    def _show_portrait(self, stored: str) -> None:
        if stored != self._stored_portrait:
            self._stored_portrait = stored
            self._portrait.display(stored)
            self._portrait.setVisible(self._wide and self._portrait.image is not None)

    def _show_words(self, standing: CombatantStanding, acting: bool) -> None:
        self._name.setText(standing.name)
        _strike(self._name, standing.down and not standing.in_party)
        about = [*standing.afflictions, *self._session.scene.words_under_name(standing)]
        self._acting.setVisible(acting)
        self._about.setText(" · ".join(about) or ("Party" if standing.in_party else "Opponent"))
        set_tip(self._about, "\n".join(about))
        level = "todo" if standing.afflictions else ""
        restyle(self._about, level="error" if standing.down else level)

    def _show_health(self, name: str, health: Health | None) -> None:
        if health:
            self._now.setText(numeral(health.now))
            self._most.setText(f"of {numeral(health.most)}")
            self._meter.display(health.now, health.most)
        else:
            self._now.setText("–")
            self._most.setText("")
            self._meter.display(0, 0)
        self._less.setAccessibleName(f"1 damage to {name}")
        self._more.setAccessibleName(f"1 healing to {name}")
        self._less.setEnabled(health is not None)
        self._more.setEnabled(health is not None and health.now < health.most)

    def _toggle(self) -> None:
        picked = set(self._session.picked) ^ {self._index}
        self._session.pick(*picked)

    def _change_by_one(self, change: harm.HealthChange) -> None:
        self._session.act(lambda scene: change(scene, [self._index], 1))


def _strike(words: QLabel, struck: bool) -> None:
    if words.font().strikeOut() != struck:
        font = QFont()
        font.setStrikeOut(struck)
        words.setFont(font)


class _ScoreRing(QWidget):
    """The score in a ring, which is filled for whoever is acting."""

    def __init__(self) -> None:
        super().__init__()
        self._text, self._filled = "", False
        sized(styled(self, "emblem"), width=2.1, height=2.1)

    def display(self, text: str, filled: bool) -> None:
        self._text, self._filled = text, filled
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        accent, font = self.palette().windowText().color(), QFont(self.font())
        font.setPixelSize(em(min(1.05, 2.5 / max(1, len(self._text)))))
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
