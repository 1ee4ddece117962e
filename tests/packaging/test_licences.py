import re
from importlib import metadata

import pytest

from herofolio_desktop.licences import licences, requirements


@pytest.fixture(scope="module")
def texts():
    return dict(licences())


def text_of(texts, start):
    return next(text for title, text in texts.items() if title.startswith(start))


def test_ours_comes_first_and_every_entry_has_a_full_text(texts):
    assert next(iter(texts)) == "Herofolio"
    assert [title for title, text in texts.items() if len(text) < 100] == []


def test_qt_comes_with_both_licences_that_the_lgpl_asks_for(texts):
    qt = text_of(texts, "Qt and PySide6")
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in qt
    assert "END OF TERMS AND CONDITIONS" in qt


def test_every_font_is_listed(texts):
    fonts = [r for r in metadata.requires("herofolio") if r.startswith("fontpkg-")]
    listed = [text for title, text in texts.items() if title.endswith("(font)")]
    assert len(listed) == len(fonts) > 0
    assert all(re.search("open font licen[sc]e|apache", text, re.IGNORECASE) for text in listed)
    assert "Phosphor Icons" in text_of(texts, "Phosphor")


def test_native_libraries_inside_wheels_are_covered(texts):
    assert "PDFium" in text_of(texts, "pypdfium2")
    assert "freetype" in text_of(texts, "pypdfium2").lower()
    assert "Behdad Esfahbod" in text_of(texts, "HarfBuzz")
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in text_of(texts, "python-bidi")


@pytest.mark.parametrize(
    ("title", "holder"),
    [
        ("Expat", "Thai Open Source Software Center"),
        ("mpdecimal", "Stefan Krah"),
        ("PCRE2", "University of Cambridge"),
        ("ICU", "Unicode, Inc."),
        ("MD4C", "Martin Mitáš"),
        ("double-conversion", "V8 project"),
    ],
)
def test_libraries_inside_python_and_qt_have_their_full_text(texts, title, holder):
    assert holder in text_of(texts, title)
    assert "AS IS" in text_of(texts, title)


def test_requirements_are_followed_through_but_not_into_development_tools():
    needed = requirements("herofolio")
    assert {"pydantic", "pydantic-core", "pillow"} <= needed
    assert not {"pytest", "mypy"} & needed
