"""Seeded damage to a file: to its bytes, or to the JSON that they hold."""

import copy
import json

_SCRAPS = [b"", b"\0", b'"', b"{", b"[", b"]}", b",", b"-", b"9" * 30, b"\\ud800", b"\xff", b"\r"]
_ODD = {
    bool: [True, False, "yes", 0],
    int: [0, 1, -1, 2, 7, 31, 101, -100_000, 100_000, 100_001, "3", 2.0],
    str: [
        *(
            "",
            " ",
            "\0",
            "\n\n",
            "\t\r",
            "0",
            "a.b",
            ":",
            "#2:x",
            "%s {0}",
            "<b>&",
            "d6",
            "999d999",
        ),
        *("W" * 1000, "a " * 500, "\u202eאב ليلى", "\u0301", "😀\u200d", "\ud800", "\uffff\ufeff"),
    ],
}
_ANYTHING = [None, True, 1, 0.5, 10**30, float("nan"), "x", [], {}, [[]], [{}], [None], {"": 1}]
_ANYTHING += [{"\udfff": 1}, "game", "party", "fodder", "encounter", "pack"]


def of_bytes(data, chance):
    for _ in range(chance.choice([1, 1, 3])):
        start = chance.randrange(len(data) + 1)
        end = start + chance.choice([0, 1, 1, 2, 40, 4000])
        other = chance.randrange(len(data) + 1)
        put = [chance.choice(_SCRAPS), chance.randbytes(1), data[other : other + 40]]
        data = data[:start] + chance.choice(put) + data[end:]
    return data


def of_json(data, chance):
    top = [json.loads(data)]
    for _ in range(chance.choice([1, 2, 6])):
        everywhere = list(_places(top))
        # By depth first, or the rows of the longest list would get nearly every change.
        holder, key = top, 0
        while isinstance(node := holder[key], dict | list) and node and chance.random() < 0.93:
            keys = list(node) if isinstance(node, dict) else range(len(node))
            holder, key = node, chance.choice(keys)
        if chance.random() < 0.5:
            holder, key = chance.choice(everywhere)
        _change(holder, key, [h[k] for h, k in everywhere], chance, holder is top)
    return json.dumps(top[0]).encode()


def _places(node):
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from _places(node[key])


def _change(holder, key, values, chance, is_top):
    value, luck = holder[key], chance.random()
    if luck < 0.1:
        holder[key] = copy.deepcopy(chance.choice(_ANYTHING))
    elif luck < 0.2 and not is_top:
        del holder[key]
    elif luck < 0.4:
        alike = [other for other in values if type(other) is type(value)]
        holder[key] = copy.deepcopy(chance.choice(alike))
    elif isinstance(value, list):
        holder[key] = copy.deepcopy(chance.choice([[], value[::-1], value * 2, value[:1] * 7]))
    elif isinstance(value, dict):
        holder[key] = {k: v for k, v in value.items() if chance.random() < 0.5}
    else:
        holder[key] = chance.choice(_ODD.get(type(value), _ODD[int]))
