"""Running a fillable sheet's own scripts in Qt's JavaScript engine, as a viewer would."""

import io
import json

import pypdf
from PySide6.QtQml import QJSEngine

_VIEWER = """
var event, doc = {getField: function (name) { return {value: values[name]}; }};
function calculate(name, script) {
  event = {value: values[name]};
  new Function(script).call(doc);
  values[name] = event.value;
}
"""


def _source(script):
    script = script.get_object()
    return script.get_data().decode() if hasattr(script, "get_data") else str(script)


class ScriptedSheet:
    """`fields` holds each field's way back by its name, as the PDF's fields.json gives it."""

    def __init__(self, pdf):
        reader = pypdf.PdfReader(io.BytesIO(pdf))
        (self.sheet,) = json.loads(reader.attachments["fields.json"][0])["sheets"].values()
        self.fields = self.sheet["fields"]
        form = reader.root_object["/AcroForm"]
        widgets = [widget.get_object() for widget in form["/Fields"]]
        self.ticks = {str(widget["/T"]) for widget in widgets if widget["/FT"] == "/Btn"}
        calculated = [widget.get_object() for widget in form["/CO"]]
        self.scripts = {str(w["/T"]): _source(w["/AA"]["/C"]["/JS"]) for w in calculated}
        self._shared = _source(reader.root_object["/Names"]["/JavaScript"]["/Names"][1]["/JS"])

    def name_of(self, **wanted):
        """The first field whose way back has all of `wanted`."""
        return next(name for name, way in self.fields.items() if wanted.items() <= way.items())

    def after(self, typed):
        """What every field holds once `typed` is in, and the scripts have run. A tick is "x"."""
        values = {name: field["printed"] for name, field in self.fields.items()} | typed
        as_viewer = values | {name: "Yes" if values[name] else "Off" for name in self.ticks}
        calls = [f"calculate({json.dumps(n)}, {json.dumps(s)});" for n, s in self.scripts.items()]
        program = [self._shared, f"var values = {json.dumps(as_viewer)};", _VIEWER, *calls]
        engine = QJSEngine()
        result = engine.evaluate("\n".join([*program, "JSON.stringify(values)"]))
        assert not result.isError(), result.toString()
        worked_out = json.loads(result.toString())
        return values | {name: worked_out[name] for name in self.scripts}
