"""Holds one system's table to what its real package says, in both directions."""

import re

from conformance import snapshots
from conformance.encoding import sample
from harness import ask


def _is_in_family(spelling, family):
    tail = {"#": r"\d+", "*": ".*"}.get(family[-1])
    return tail and re.fullmatch(re.escape(family[:-1]) + tail, spelling)


def _comparable(values):
    return ["nan" if value != value else value for value in values]


class Ledger:
    """A test states what it found in the package, and each statement must hold in the table.

    On leaving the `with` block, every spelling, number and type of every row marked `run` must
    have been stated, and the statements are the test's snapshot. `apart` names the forms and rows
    that this test cannot reach; one that is not `whole` leaves most rows to another.
    """

    def __init__(self, system, platform="lp64", apart=(), whole=True):
        self.system, self._platform, self._apart, self._whole = system, platform, set(apart), whole
        self.rows = ask("list", system, "--platform", platform)["rows"]
        self._spelled, self._typed = set(), set()
        self._said, self._synonyms = {}, {}

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        if not failure:
            missed = self._unchecked() if self._whole else []
            assert not missed, f"marked as run but not checked: {', '.join(missed)}"
            snapshots.keep(self.system, self._statements(), self._platform)

    def _statements(self):
        """What was said of a spelling holds for its synonyms, and for others with its number."""
        said, by_code = self._said, {}
        for spelling, other in self._synonyms.items():
            said[spelling] = said[other] = said.get(other, {}) | said[spelling]
        for facts in said.values():
            if "code" in facts:
                by_code.setdefault(facts["code"], {}).update(facts)
        return {text: by_code.get(facts.get("code"), {}) | facts for text, facts in said.items()}

    def _unchecked(self):
        missed = []
        for row in self.rows:
            if row["checked"] == "run" and row["name"] not in self._apart:
                missed += [
                    f"{form} {spelling}"
                    for form, spelling in row["spellings"].items()
                    if form not in self._apart and spelling not in self._spelled
                ]
                if row["type"] and row["name"] not in self._typed:
                    missed.append(f"type of {row['name']}")
        return missed

    def spellings(self, form="name"):
        """Those of `run` rows with a type, for packages that parse names and cannot list them."""
        rows = [row for row in self.rows if row["type"] and row["checked"] == "run"]
        return [row["spellings"][form] for row in rows if form in row["spellings"]]

    def _find(self, spelling):
        known = [(text, row) for row in self.rows for text in row["spellings"].values()]
        exact = [(text, row) for text, row in known if text == spelling]
        families = [(text, row) for text, row in known if _is_in_family(spelling, text)]
        assert exact or families, f"{self.system} has no row for {spelling}"
        return exact[0] if exact else max(families, key=lambda found: len(found[0]))

    def has(self, spelling, code=None, same_as=None):
        """The package has this spelling, with this number or as another name for `same_as`."""
        text, row = self._find(spelling)
        parsed = ask("show", f"{self.system}:{spelling}", "--platform", self._platform)["from"]
        assert (parsed["type"], parsed["code"]) == (row["type"], row["code"]), spelling
        self._spelled.add(text)
        facts = self._said.setdefault(spelling, {})
        if code is not None:
            assert row["code"] == code, spelling
            self._spelled.add(str(code))
            facts["code"] = code
        if same_as is not None:
            assert row is self._find(same_as)[1], spelling
            self._synonyms[spelling] = same_as
        return row

    def holds(self, spelling, type_name, code=None):
        """The package says that it is this canonical type, or with None no plain number."""
        row = self.has(spelling, code)
        assert row["type"] == type_name, spelling
        self._typed.add(row["name"])
        self._said[spelling]["type"] = type_name
        return row

    def reads(self, spelling, read):
        """`read(data, count)` has the package decode bytes, and gets what the row promises."""
        row = self.has(spelling)
        data, values = sample(row)
        assert _comparable(read(data, len(values))) == _comparable(values), spelling
        self._typed.add(row["name"])
        layout = [row.get("packing"), *re.findall(r"\bx\d+", row["layout"])]
        self._said[spelling].update(type=row["type"], layout=" ".join(filter(None, layout)) or None)


def c_enum(source, member):
    """Names and values of the C enum that has `member`."""
    text = re.sub(r'//.*|/\*(?s:.*?)\*/|\w+DEPRECATED\(".*"\)', "", source)
    body = re.search(r"enum\b[\w\s:]*\{([^}]*\b" + member + r"\b[^}]*)\}", text)[1]
    found, value = {}, -1
    for name, given in re.findall(r"(\w+)\s*(?:=\s*(-?\w+))?", body):
        value = found[given] if given in found else int(given.rstrip("U")) if given else value + 1
        found[name] = value
    return found
