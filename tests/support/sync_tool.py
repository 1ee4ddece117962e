"""A stand-in for Dropbox and its like, which keeps two folders alike when it is told to."""

from itertools import count


class SyncTool:
    def __init__(self, first, second, chance):
        self.folders, self._chance = (first, second), chance
        # Each file as it was when both folders last agreed on it.
        self._agreed = {}
        self._conflicts = count(1)

    def run(self, share=1.0):
        """Bring about `share` of the files up to date. Returns whether any differed."""
        sides = [_files_in(folder) for folder in self.folders]
        differed = False
        for name in sorted({*sides[0], *sides[1]}):
            first, second = (side.get(name) for side in sides)
            if first == second:
                self._agreed[name] = first
                continue
            differed = True
            # Versions have random names, so they come together, or else a seed wouldn't repeat.
            if share == 1 or (len(name.parts) == 1 and self._chance.random() < share):
                self._settle(name, first, second)
        for name in self._agreed.keys() - {*sides[0], *sides[1]}:
            if not any((folder / name).exists() for folder in self.folders):
                del self._agreed[name]
        return differed

    def _settle(self, name, first, second):
        agreed = self._agreed.get(name)
        if first == agreed or second == agreed:
            winner = second if first == agreed else first
        elif first is None or second is None:
            winner = second if first is None else first  # An edit outlives a deletion.
        else:
            winner, loser = self._chance.sample([first, second], 2)
            self._put(
                name.with_stem(f"{name.stem} (conflicted copy {next(self._conflicts)})"), loser
            )
        self._put(name, winner)

    def _put(self, name, data):
        self._agreed[name] = data
        for path in (folder / name for folder in self.folders):
            if data is None:
                path.unlink(missing_ok=True)
            elif not path.exists() or path.read_bytes() != data:
                path.parent.mkdir(parents=True, exist_ok=True)
                (arriving := path.with_name(".arriving")).write_bytes(data)
                arriving.replace(path)


def _files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder): path.read_bytes() for path in paths}
