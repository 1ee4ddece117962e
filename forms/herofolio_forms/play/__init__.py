"""The kit that a game's Play view is made from.

A game offers `PLAY` in `herofolio_forms/<game>/play.py`, or in a package of that name:

    def _rolls(form):
        bonus = Setting(form, 0)
        return stack(
            Grid(pool(form, "Health", "health", "damage")),
            card(
                "Checks",
                dial(bonus, "Bonus"),
                roll_button(
                    form,
                    "Strength",
                    lambda character, dice: check(character, "strength", bonus.value, dice),
                    number=lambda: form.evaluation["strength"],
                    chance=lambda: check_chance(form.character, "strength", bonus.value),
                ),
            ),
        )

    PLAY = GamePlay((page("Rolls", "dice-five", _rolls),), status=lambda form: [Status("Hurt")])

Pages get an ordinary `Form`, so the whole of the builder's kit works in them, and every edit is a
step in the undo of play. A page has to fit a width of 26 em: use `Grid` and `flow`.

- `form.edit(action)` runs a pure `action(character)`, and `form.roll(action)` runs a pure
  `action(character, dice)`. Both give the new character. A `HerofolioError` is shown to the player.
- An action takes every die from `dice` (`herofolio_rules.play.dice.Dice`). With real dice it is
stopped
  to ask for them and then run again, so it changes nothing else. That belongs in `then`.
- It tells what happened with `logged` and `journaled`, from `herofolio_rules.documents.play_state`.
The tray draws
  the latest logged roll. The Journal page is added for every game.
- `pools`: `pool`, `gauge`, `boxes`, `amounts`. `rolls`: `roll_button`, `action_button`, `each`.
  `settings`: `Setting`, `dial`, `pick`, `tick`, for choices that aren't saved.
- A test fixes the dice with `support.table.sit_down` and `fix_dice`.
"""
