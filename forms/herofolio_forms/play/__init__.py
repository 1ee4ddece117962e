"""The kit that a game's Play view is made from.

A game describes its Play view as a `GamePlay`:

    def _rolls(form: Form[Hero, Details]) -> QWidget:
        bonus = Setting(form, 0)
        return card(
            "Checks",
            setting_stepper(bonus, "Bonus"),
            roll_button(
                form,
                "Strength",
                lambda hero, dice: check(hero, "strength", bonus.value, dice),
                number=lambda: form.evaluation["strength"],
                chance=lambda: check_chance(form.character, "strength", bonus.value),
            ),
        )

    PLAY = GamePlay((page("Rolls", "dice-five", _rolls),), status=lambda form: [Status("Hurt")])

Pages get an ordinary `Form`, so the whole of the builder's kit works in them, and every edit is a
step in Play's undo history. A page has to fit a width of 26 em: use `Grid` and `flow`.

- `form.edit(action)` runs a pure `action(character)`, and `form.roll(action)` runs a pure
  `action(character, dice)`. Both actions return the new character. A `HerofolioError` that one
  raises is shown to the player.
- An action takes every die from `dice`. When the player rolls real dice, the action is stopped to
  ask for them and is then run again, so it must change nothing else. Put that in `then`.
- An action tells what happened with `add_to_log` and `add_to_journal`. The tray draws the latest
  roll in the log, and the Journal page is added for every game.
- `pools` has numbers that go up and down, `rolls` the large buttons, `lists` the long lists, and
  `settings` the choices that aren't saved.
- A test fixes the dice with `support.table.sit_down` and `fix_dice`.
"""
