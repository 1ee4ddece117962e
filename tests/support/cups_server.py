"""A real CUPS server that is ours alone. It listens on a Unix socket, and prints into files.

It needs Debian's cups-daemon, cups-client and cups-filters.
"""

import os
import shlex
import shutil
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

PAPERS = {
    "Letter": (612, 792),
    "Legal": (612, 1008),
    "Statement": (396, 612),
    "A4": (595, 842),
    "A5": (420, 595),
    "A6": (297, 420),
}
UNPRINTABLE_MARGIN = 12


@dataclass(frozen=True)
class Printer:
    name: str
    # The first is the printer's usual one.
    papers: tuple[str, ...]
    # Its usual sides, in the driver's words. None for a printer that does one side only.
    duplex: str | None


# The first is the default printer.
PRINTERS = (
    Printer("office", tuple(PAPERS), "None"),
    Printer("thrifty", ("A4", "Letter", "A5", "Statement"), "DuplexNoTumble"),
    Printer("basic", ("Letter",), None),
)


@dataclass(frozen=True)
class PrintedJob:
    printer: str
    title: str
    options: dict[str, str]
    # The PDF that the program sent, and the one that the printer got from the server's filters.
    sent: bytes
    printed: bytes


class CupsServer:
    def __init__(self, socket):
        """Makes the socket's folder, which must not exist yet."""
        self.socket = Path(socket)
        self.folder = self.socket.parent
        self._seen = set()

    def __enter__(self):
        self._write_files()
        settings, files = self.folder / "etc/cupsd.conf", self.folder / "etc/cups-files.conf"
        self._process = subprocess.Popen([_program("cupsd"), "-f", "-c", settings, "-s", files])
        try:
            _wait_for(self.socket.exists, "the server to start")
            for printer in PRINTERS:
                driver = self.folder / f"{printer.name}.ppd"
                driver.write_text(_driver(printer))
                self.run("lpadmin", "-p", printer.name, "-E", "-v", "tray:/", "-P", driver)
            self.run("lpadmin", "-d", PRINTERS[0].name)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self._process.terminate()
        self._process.wait()
        shutil.rmtree(self.folder)

    def run(self, program, *arguments):
        """Run one of CUPS's commands against this server."""
        environment = os.environ | {"CUPS_SERVER": str(self.socket)}
        command = [_program(program), *arguments]
        return subprocess.run(command, env=environment, check=True, capture_output=True).stdout

    def new_jobs(self):
        """The jobs that have arrived since the last call, once they have been printed."""
        arrived = {int(file.name[1:6]) for file in (self.folder / "spool").glob("[cd]0*")}
        numbers = sorted(arrived - self._seen)
        self._seen |= arrived
        return [self._job(number) for number in numbers]

    def _job(self, number):
        output = self.folder / "tray" / str(number)
        _wait_for(output.with_suffix(".pdf").exists, f"job {number} to print")
        printer, title, words = output.with_suffix(".txt").read_text("utf-8").split("\0")[:3]
        options = dict(word.partition("=")[::2] for word in shlex.split(words))
        sent = (self.folder / "spool" / f"d{number:05}-001").read_bytes()
        return PrintedJob(printer, title, options, sent, output.with_suffix(".pdf").read_bytes())

    def _write_files(self):
        folder = self.folder
        folder.mkdir()
        for name in ("etc", "spool", "scratch", "tray", "programs", "programs/backend"):
            (folder / name).mkdir()
        # A server that root starts runs its filters as another user, who must get in.
        for name in (".", "programs", "programs/backend"):
            (folder / name).chmod(0o755)
        for name in ("scratch", "tray"):
            (folder / name).chmod(0o1777)
        # It has the system's filters, but no backend that could reach a real printer.
        for name in ("filter", "daemon"):
            (folder / "programs" / name).symlink_to(Path("/usr/lib/cups", name))
        backend = folder / "programs/backend/tray"
        backend.write_text(_BACKEND.format(tray=shlex.quote(str(folder / "tray"))))
        backend.chmod(0o755)
        places = {
            "ServerRoot": "etc",
            "ServerBin": "programs",
            "RequestRoot": "spool",
            "TempDir": "scratch",
            "CacheDir": "cache",
            "StateDir": "state",
            "Printcap": "printcap",
            "AccessLog": "access.log",
            "ErrorLog": "error.log",
            "PageLog": "page.log",
        }
        lines = [f"{key} {folder / name}\n" for key, name in places.items()]
        (folder / "etc/cups-files.conf").write_text("".join(lines))
        (folder / "etc/cupsd.conf").write_text(_SETTINGS.format(socket=self.socket))


# CUPS calls it with: the job's number, user, title, copies and options.
_BACKEND = """#!/bin/sh
cd {tray} || exit 1
printf '%s\\0' "$PRINTER" "$3" "$5" > "$1.txt"
cat > "$1.unfinished"
mv "$1.unfinished" "$1.pdf"
"""

_SETTINGS = """Listen {socket}
Browsing Off
WebInterface Off
PreserveJobFiles On
DirtyCleanInterval 0
<Policy default>
  JobPrivateValues none
  <Limit All>
    Order deny,allow
  </Limit>
</Policy>
"""


def _driver(printer):
    """A PPD for a colour printer that takes PDF, and leaves copies to the server."""
    lines = [
        'PPD-Adobe: "4.3"',
        "LanguageEncoding: ISOLatin1",
        f'NickName: "{printer.name}"',
        "ColorDevice: True",
        "cupsManualCopies: True",
        'cupsFilter2: "application/vnd.cups-pdf application/pdf 0 -"',
        *_choice("PageSize", printer.papers, printer.papers[0]),
        *_choice("ColorModel", ("RGB", "Gray"), "RGB"),
    ]
    if printer.duplex:
        lines += _choice("Duplex", ("None", "DuplexNoTumble", "DuplexTumble"), printer.duplex)
    for paper in printer.papers:
        (width, height), margin = PAPERS[paper], UNPRINTABLE_MARGIN
        lines.append(f'PaperDimension {paper}: "{width} {height}"')
        lines.append(
            f'ImageableArea {paper}: "{margin} {margin} {width - margin} {height - margin}"'
        )
    return "".join(f"*{line}\n" for line in lines)


def _choice(name, values, usual):
    offered = [f'{name} {value}: ""' for value in values]
    return [f"OpenUI *{name}: PickOne", f"Default{name}: {usual}", *offered, f"CloseUI: *{name}"]


def _program(name):
    found = shutil.which(name, path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    assert found, f"{name} is missing: install cups-daemon, cups-client and cups-filters"
    return found


def _wait_for(condition, what):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.02)
