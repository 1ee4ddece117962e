// What the scripts of a fillable sheet are made of. Old PDF viewers know only ES3.
//
// Arithmetic is exact: a number is a fraction, [numerator, denominator]. It is null when it
// isn't known, because a box is empty or holds no number, or because it is too large to be exact.
var Exact = (function () {
  var LARGEST = 9007199254740991;

  function safe(n) { return Math.abs(n) <= LARGEST ? n : NaN; }

  function fraction(n, d) {
    if (isNaN(safe(n)) || isNaN(safe(d))) return null;
    var a = Math.abs(n), b = Math.abs(d), rest;
    while (b) { rest = a % b; a = b; b = rest; }
    if (d < 0) a = -a;
    return [n / a, d / a];
  }

  function add(a, b) {
    return a && b && fraction(safe(a[0] * b[1]) + safe(b[0] * a[1]), a[1] * b[1]);
  }

  function negative(a) { return a && [-a[0], a[1]]; }

  function above(a, b) {
    var difference = add(a, negative(b));
    return difference && [difference[0] > 0 ? 1 : 0, 1];
  }

  function when(test, then, otherwise) { return test && (test[0] ? then : otherwise); }

  function down(a) {
    if (!a) return null;
    var rest = a[0] % a[1];
    return [(a[0] - rest) / a[1] - (rest < 0 ? 1 : 0), 1];
  }

  function fold(list, start, step) {
    for (var i = 0; i < list.length; i++) start = step(start, list[i]);
    return start;
  }

  // [test, result, test, result, ...]: the result of the first test that holds.
  function first(pairs, otherwise) {
    for (var i = 0; i < pairs.length; i += 2) {
      if (!pairs[i] || pairs[i][0]) return pairs[i] && pairs[i + 1];
    }
    return otherwise;
  }

  // `a`, rounded down to a whole number of 1 / scale.
  function cut(a, scale) {
    var scaled = down(a && fraction(a[0] * scale, a[1]));
    return scaled && fraction(scaled[0], scale);
  }

  return {
    sum: function (list) { return fold(list, [0, 1], add); },
    negative: negative,
    product: function (a, b) { return a && b && fraction(a[0] * b[0], a[1] * b[1]); },
    quotient: function (a, b) {
      return a && b && (b[0] ? fraction(a[0] * b[1], a[1] * b[0]) : [0, 1]);
    },
    down: down,
    up: function (a) { return negative(down(negative(a))); },
    nearest: function (a) { return down(add(a, [1, 2])); },
    highest: function (list) {
      return fold(list, list[0], function (a, b) { return when(above(b, a), b, a); });
    },
    lowest: function (list) {
      return fold(list, list[0], function (a, b) { return when(above(a, b), b, a); });
    },
    absolute: function (a) { return a && [Math.abs(a[0]), a[1]]; },
    // As a game file uses a number: one beyond a million million counts as 0.
    result: function (a, scale) {
      return a && (Math.abs(a[0] / a[1]) > 1e12 ? [0, 1] : cut(a, scale));
    },
    above: above,
    // Whether a - b has one of these signs.
    compare: function (a, b, signs) {
      var difference = add(a, negative(b));
      if (!difference) return null;
      var sign = difference[0] > 0 ? 1 : difference[0] < 0 ? -1 : 0;
      return [signs[0] === sign || signs[1] === sign ? 1 : 0, 1];
    },
    all: function (list) {
      return fold(list, [1, 1], function (a, b) { return when(a, when(b, [1, 1], [0, 1]), a); });
    },
    any: function (list) {
      return fold(list, [0, 1], function (a, b) { return when(a, a, when(b, [1, 1], [0, 1])); });
    },
    // [test, item, test, item, ...]: the items whose tests hold, or else a single 0.
    only: function (pairs) {
      var items = [];
      for (var i = 0; i < pairs.length; i += 2) if (pairs[i][0]) items.push(pairs[i + 1]);
      return items.length ? items : [[0, 1]];
    },
    when: when,
    first: first,
    // A table of rising [from, result] pairs.
    lookup: function (a, table) {
      return fold(table, table[0][1], function (result, pair) {
        return when(above(pair[0], a), result, pair[1]);
      });
    },
    decimal: function (a, scale) {
      a = cut(a, scale);
      return a ? String(a[0] / a[1]) : "";
    },
    text: function (a) { return a ? String(down(a)[0]) : ""; }
  };
})();
