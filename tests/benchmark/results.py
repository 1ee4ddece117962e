"""The benchmark's figures as a table in Markdown."""

from targets import TARGETS

# The key of a figure that is the same for every game.
NO_GAME = ""


def table(figures, games):
    """One row for each target that was measured. A ratio over its target is in bold."""
    yield _row("work", "at most", *games, "slowest, and its baseline")
    yield _row(*["---"] * (len(games) + 3))
    for target in TARGETS:
        pairs = _amounts_and_baselines(target, figures, games)
        if not pairs:
            continue
        cells = [_ratio(amount / baseline, target.most) for amount, baseline in pairs]
        cells += [""] * (len(games) - len(cells))
        worst = max(pairs, key=lambda pair: pair[0] / pair[1])
        yield _row(target.work, str(target.most or ""), *cells, ", ".join(map(_in_units, worst)))


def _amounts_and_baselines(target, figures, games):
    if (*target.figure, games[0]) not in figures:
        games = [NO_GAME]
    pairs = []
    for game in games:
        amount, baseline = figures.get((*target.figure, game)), _baseline(target, figures, game)
        if amount is not None and baseline:
            pairs.append((amount, baseline))
    return pairs


def _baseline(target, figures, game):
    if not isinstance(target.baseline, tuple):
        return target.baseline
    return figures.get((*target.baseline, game)) or figures.get((*target.baseline, NO_GAME))


def _row(*cells):
    return f"| {' | '.join(cells)} |"


def _ratio(ratio, most):
    return f"**{ratio:.2f}**" if most and ratio > most else f"{ratio:.2f}"


def _in_units(amount):
    """Nothing takes 1,000 seconds, or has fewer than 1,000 bytes, so the size tells which it is."""
    if amount < 0.02:
        return f"{amount * 1000:.1f} ms"
    if amount < 1000:
        return f"{amount * 1000:,.0f} ms"
    if amount < 1e6:
        return f"{amount / 1e3:.0f} kB"
    return f"{amount / 1e6:.0f} MB"
