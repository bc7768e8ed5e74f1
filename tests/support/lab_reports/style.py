"""One laboratory's habits: its language, paper, columns and ways of writing things."""

from reportlab.lib.pagesizes import A4, LETTER

from tests.support.lab_reports.knowledge import layouts, locales

COLUMNS = ("name", "value", "unit", "range", "flag", "previous", "method")
LABELS = ("patient", "born", "sex", "doctor", "id", "collected", "received", "reported")
LAYOUTS = {
    "plain": 52,
    "lines": 4,
    "blocks": 4,
    "previous": 17,
    "side-by-side": 11,
    "cumulative": 12,
}
LISTINGS = ("lines", "blocks")
OF_TABLES = {"no-header-row", "header-per-section", "footnote-marks", "drawn-by-column"}
RULED_OUT = {
    "lines": OF_TABLES | {"ranges-by-sex", "bracketed-ranges", "method-lines", "overprinted-bold"},
    "blocks": OF_TABLES | {"two-units"},
    "side-by-side": {"two-units", "ranges-by-sex", "interpretive-table", "narrow-names"},
    "cumulative": {"two-units", "no-header-row", "dot-leaders"},
    # Without a header, nobody could tell which result is today's.
    "previous": {"no-header-row"},
}
# Traits that show on some rows only, so they count as features where they are drawn.
OCCASIONAL = {
    "two-units",
    "thousands-marks",
    "ranges-by-sex",
    "worded-ranges",
    "interpretive-table",
    "narrow-names",
    "repeated-heading",
    "dot-leaders",
}


class Style:
    def __init__(self, rng):
        self.rng = rng
        self.locale = rng.choice(["en-US", "en-US", *locales()])
        self.words = locales()[self.locale]
        self.language = self.words["language"]
        [self.layout] = rng.choices(list(LAYOUTS), list(LAYOUTS.values()))
        traits = {name for name, share in layouts()["traits"].items() if rng.random() < share}
        self.traits = traits - RULED_OUT.get(self.layout, set())
        self.features = {f"locale:{self.locale}", f"layout:{self.layout}"}
        self.features |= self.traits - OCCASIONAL
        self._choose_look()
        self._choose_notation()
        self._choose_columns()
        if self.layout in LISTINGS:
            unused = ("columns:", "flag:", "align:", "rules:")
            self.features = {name for name in self.features if not name.startswith(unused)}
        elif "name+unit" in self.columns:
            self.traits.discard("two-units")

    def has(self, trait):
        return trait in self.traits

    def pick(self, feature, choices):
        choice = self.rng.choice(choices)
        self.features.add(f"{feature}:{choice}")
        return choice

    def one_of(self, spellings):
        return self.rng.choice(spellings.split(";"))

    def spelt(self, text):
        for common, local in self.words.get("spelling", {}).items():
            text = text.replace(common, local)
        return text

    def number(self, value, decimals):
        text = f"{value:,.{decimals}f}"
        if self.grouping and "," in text:
            self.features.add("thousands-marks")
        if self.decimal == "," and decimals:
            self.features.add("decimal-comma")
        return text.translate({ord(","): self.grouping, ord("."): self.decimal})

    def _choose_look(self):
        rng = self.rng
        paper = LETTER if self.locale == "en-US" else A4
        self.paper = paper[::-1] if self.has("landscape") else paper
        fonts = ["Helvetica", "Helvetica", "Times", "Courier", "Vera", "SourceSans"]
        self.font = self.pick("font", ["SourceSans"] if self.language == "vi" else fonts)
        self.size = rng.choice([8, 8.5, 9, 9, 10, 10.5])
        self.leading = rng.choice([1.3, 1.5, 1.7, 2.0])
        self.margin = rng.choice([30, 40, 54])
        self.colour = rng.choice([(0, 0, 0), (0.08, 0.24, 0.5), (0, 0.36, 0.34), (0.45, 0.1, 0.15)])
        self.rules = self.pick("rules", ["none", "none", "rows", "grid", "shading"])
        self.align = self.pick("align", ["left", "right", "centre"])

    def _choose_notation(self):
        rng, words = self.rng, self.words
        self.si = rng.random() < words["si_share"]
        self.decimal = words["decimal"]
        self.grouping = rng.choice(words["groupings"]) if self.has("thousands-marks") else ""
        self.dash = rng.choice([" - ", " - ", "-", " – "])
        self.gap = rng.choice(["", " "])
        self.counts = rng.choice(layouts()["counts"] + 2 * layouts()["local_counts"][self.language])
        self.labels = dict(zip(LABELS, map(self.one_of, words["label"]), strict=True))
        self.titles = dict(zip(COLUMNS, map(self.one_of, words["column"]), strict=True))

    def _choose_columns(self):
        orders = {"side-by-side": "narrow_orders", "cumulative": "cumulative_orders"}
        self.columns = self.pick("columns", layouts()[orders.get(self.layout, "orders")]).split()
        kind = self.pick("flags", ["letters", "letters", *layouts()["flags"]])
        self.flags = dict(
            zip(("high", "low"), layouts()["flags"][kind] or self.words["level"], strict=True)
        )
        places = ["after", "column-after", "last", "none", "before", "column-before"]
        if kind == "signs":
            # Before a number, it would be the number's sign.
            places = places[:3]
        self.flag_place = self.pick("flag", ["after"] if self.layout == "cumulative" else places)
        if self.layout == "cumulative":
            return
        at = next(n for n, column in enumerate(self.columns) if column.startswith("value"))
        spots = {"column-before": at, "column-after": at + 1, "last": len(self.columns)}
        if self.flag_place in spots:
            self.columns.insert(spots[self.flag_place], "flag")
        if self.layout == "previous":
            after = at + 1 + self.flag_place.startswith("column")
            spots = {"before": at, "after": after, "last": len(self.columns)}
            self.columns.insert(spots[self.pick("previous", list(spots))], "previous")
