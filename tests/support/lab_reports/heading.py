"""Who and when a report is about, and the top of its pages."""

import datetime as dt


class Heading:
    def __init__(self, style):
        rng, words = style.rng, style.words
        self.style = style
        self.lab, self.patient = rng.choice(words["labs"]), rng.choice(words["patients"])
        self.sex = rng.choice(["male", "female"])
        self.number = f"{rng.randrange(10, 99)}-{rng.randrange(10**5, 10**6)}"
        self.form = style.pick("heading", ["pairs", "pairs", "aligned", "stacked"])
        self.align = rng.choice(["left", "centre"])
        draws = {"previous": 2, "cumulative": rng.randint(2, 4)}.get(style.layout, 1)
        # Only English is written both day first and month first.
        self.ambiguous = style.language == "en" and draws == 1 and rng.random() < 0.12
        self.pattern = words["dates"][0] if self.ambiguous else style.pick("date", words["dates"])
        self._choose_dates(draws)

    def date(self, day, *, in_full=False, in_column=False):
        words, pattern = self.style.words, self.pattern
        if in_column and " " in pattern:
            pattern = words["dates"][0]
        if in_full:
            pattern = pattern.replace("{yy:02}", "{y}")
        month = words["month"].split()[day.month - 1]
        return pattern.format(
            d=day.day, m=day.month, y=day.year, yy=day.year % 100, month=month, mon=month[:3]
        )

    def draw(self, sheet, title, *, of_specimen=True):
        style = self.style
        x = sheet.left if self.align == "left" else sheet.width / 2
        # An address would tell the country, and so the order of day and month.
        address = "results@laboratory.example" if self.ambiguous else style.words["address"]
        for text, size, bold in ((self.lab, 15, True), (address, 7.5, False), (title, 11, True)):
            sheet.write(x, sheet.y, text, size, bold=bold, align=self.align, colour=style.colour)
            sheet.y += size + 6
        sheet.rule(sheet.left, sheet.y, sheet.right, sheet.y)
        sheet.y += 7
        self._draw_fields(sheet, self._fields(of_specimen))
        sheet.rule(sheet.left, sheet.y, sheet.right, sheet.y)
        sheet.y += 12

    def draw_again(self, sheet):
        if self.style.has("repeated-heading"):
            self.style.features.add("repeated-heading")
            self.draw(sheet, self.style.words["title"])
        else:
            sheet.write(sheet.left, sheet.y, f"{self.patient}   {self.number}", 8)
            sheet.y += 24

    def _choose_dates(self, draws):
        rng = self.style.rng
        collected = dt.date(2019, 1, 1) + dt.timedelta(rng.randrange(2400))
        # In English, a birthday after the 12th always settles the order.
        first = 13 if self.style.language == "en" else 1
        self.born = dt.date(rng.randint(1945, 1998), rng.randint(1, 12), rng.randint(first, 28))
        self.received = collected + dt.timedelta(rng.choice([0, 0, 1]))
        self.reported = self.received + dt.timedelta(rng.randint(0, 4))
        if self.ambiguous:
            self.style.features.add("ambiguous-date")
            month, day = rng.sample(range(1, 13), 2)
            collected = self.received = self.reported = dt.date(collected.year, month, day)
            self.born = self.born.replace(day=rng.randint(1, 12))
        self.draws = [collected]
        while len(self.draws) < draws:
            self.draws.append(self.draws[-1] - dt.timedelta(rng.randint(30, 300)))
        self.time = rng.choice(["", f" {rng.randint(7, 11):02}:{rng.randrange(60):02}"])

    def _fields(self, of_specimen):
        words = self.style.words
        fields = {
            "patient": self.patient,
            "born": self.date(self.born, in_full=True),
            "sex": words["sex"][self.sex == "female"],
            "doctor": words["doctor"],
            "id": self.number,
            "collected": self.date(self.draws[0]) + self.time,
            "received": self.date(self.received) + (self.time and " 13:05"),
            "reported": self.date(self.reported) + (self.time and " 17:40"),
        }
        if not of_specimen or self.style.layout == "cumulative":
            del fields["collected"], fields["received"]
        return [(self.style.labels[key], text) for key, text in fields.items()]

    def _draw_fields(self, sheet, fields):
        size = min(self.style.size, 8 if self.style.font in ("Courier", "Vera") else 9.5)
        across = 3 if self.form == "stacked" else 2
        down = -(-len(fields) // across)
        step = size * (2.9 if self.form == "stacked" else 1.5)
        colon = " :" if self.style.language == "fr" else ":"
        for n, (label, text) in enumerate(fields):
            x = sheet.left + n // down * (sheet.right - sheet.left) / across
            top = sheet.y + n % down * step
            if self.form == "stacked":
                sheet.write(x, top, label, size - 1, colour=(0.3, 0.3, 0.3))
                sheet.write(x, top + size * 1.2, text, size, bold=True)
                continue
            beside = fields[n // down * down :][:down] if self.form == "aligned" else [fields[n]]
            indent = max(sheet.measure(f"{other}{colon} ", size, True) for other, _ in beside)
            sheet.write(x, top, label + colon, size, bold=True)
            sheet.write(x + indent + 1, top, text, size)
        sheet.y += down * step + 3
