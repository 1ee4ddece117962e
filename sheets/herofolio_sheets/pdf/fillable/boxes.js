// Reading a sheet's fields, as the exact numbers that `Exact` works with.
function Boxes(doc) {
  function text(name) { return String(doc.getField(name).value); }
  function isTicked(name) { return text(name) != "Off"; }
  function test(holds) { return [holds ? 1 : 0, 1]; }

  return {
    // A box that holds anything but one plain number leaves empty whatever follows from it.
    // `extra` is the part of its number that comes from elsewhere.
    number: function (name, ifEmpty, extra) {
      var typed = text(name).replace(/[\u2212\u2013]/g, "-");
      var found = /^\s*([-+]?)\s*([0-9]{1,15})\s*$/.exec(typed);
      if (found) return [parseInt(found[1] + found[2], 10) - extra, 1];
      return /\S/.test(typed) ? null : ifEmpty;
    },
    // As `number`, with a point or a comma. Three digits after a comma may mean thousands.
    decimal: function (name, ifEmpty) {
      var typed = text(name).replace(/[\u2212\u2013]/g, "-");
      if (!/\S/.test(typed)) return ifEmpty;
      var found = /^\s*([-+]?)([0-9]{0,9})(?:[.,]([0-9]{0,4}))?\s*$/.exec(typed);
      if (!found || !/[0-9]/.test(typed) || /[1-9][0-9]*,[0-9]{3}\s*$/.test(typed)) return null;
      var places = found[3] || "";
      return [parseInt(found[1] + "0" + found[2] + places, 10), Math.pow(10, places.length)];
    },
    ticked: function (name) { return test(isTicked(name)); },
    // Whether a box holds the text that has these character codes, whatever its case and spaces.
    says: function (name, codes) {
      var typed = text(name).toLowerCase().replace(/\s+/g, " ").replace(/^ | $/g, "");
      return test(typed == String.fromCharCode.apply(null, codes));
    },
    writtenIn: function (texts, ticks) {
      for (var i = 0; i < texts.length; i++) if (/\S/.test(text(texts[i]))) return test(true);
      for (var j = 0; j < ticks.length; j++) if (isTicked(ticks[j])) return test(true);
      return test(false);
    }
  };
}
