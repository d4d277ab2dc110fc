"""Edits random tables, saves them in the ordinary ways, and compares list-diff's answer with the edits."""
import csv
import io
import json
import random

from support import Case, run

NAMES = ["b", "c d", "é", "note"]
PIECES = ["a", "7", ",", ";", "\t", '"', "\n", " ", "界"]


class RandomTables(Case):
    def text(self):
        return "".join(self.random.choices(PIECES, k=self.random.choice([0, 1, 4])))

    def row(self, key, columns):
        return {"id": str(key), **{name: self.text() for name in columns}}

    def save(self, name, rows, columns, above, separator):
        """Returns the file and its encoding. Python's own writer does the quoting."""
        pick = self.random.choice
        header = self.random.sample(["id", *columns], len(columns) + 1)
        lines = pick([[], [["A title"]], [["Another title"], []]]) + above + pick([[], [[]]])
        if pick([False, True]):
            lines = [line + [""] * (len(header) - len(line)) for line in lines]
        text = io.StringIO()
        writer = csv.writer(text, delimiter=separator, quoting=pick([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]), lineterminator="\n")
        writer.writerows(lines + [header] + [[row[name] for name in header] for row in rows])
        saved = text.getvalue()[:pick([None, -1])].replace("\n", pick(["\n", "\r\n", "\r"]))
        encoding = pick(["utf-8", "utf-8-sig", "utf-16"])
        return self.file(name, saved.encode(encoding)), encoding.removesuffix("-sig")

    def edited(self, rows, columns):
        new = [dict(row) for row in rows if self.random.random() < 0.9]
        for row in new:
            if self.random.random() < 0.1:
                row[self.random.choice(columns)] += self.random.choice(PIECES)
        if self.random.random() < 0.3:
            new.insert(self.random.randint(0, len(new)), self.row("new", columns))
        return new

    def test_the_answer_is_the_edits(self):
        for seed in range(300):
            with self.subTest(seed=seed):
                self.random = random.Random(seed)
                self.check()

    def check(self):
        pick = self.random.choice
        columns = NAMES[:pick([1, 2, 4])]
        old = [self.row(key, columns) for key in range(pick([0, 1, 6]))]
        new = self.edited(old, columns)
        ignores_order = pick([False, True])
        if ignores_order:
            self.random.shuffle(new)
        above = [pick([[], [["Balance", "1,200"]], [["Balance", "1,200"]], [["Balance", "900"]]]) for _ in range(2)]
        separator = pick(",;\t")
        (first, first_encoding), (second, second_encoding) = (
            self.save(name, rows, columns, lines, separator) for name, rows, lines in zip(["a.csv", "b.csv"], [old, new], above))
        result = run("list-diff", first, second, "--key", "id", "--format", "json", "--exit-code",
                     "--encoding", f"{first_encoding},{second_encoding}", *["--ignore-order"] * ignores_order)
        self.assertEqual(result.stderr, "")

        answer = json.loads(result.stdout)
        rows = answer["changeset"]["rows"]
        before, after = ({row["id"]: row for row in rows} for rows in (old, new))
        updated = {key for key in before.keys() & after.keys() if before[key] != after[key]}
        self.assertEqual({old[row]["id"] for _, row in rows["deleted"]}, before.keys() - after.keys())
        self.assertEqual({old[pair["from"][1]]["id"] for pair in rows["updated"]}, updated)
        self.assertEqual((len(rows["inserted"]), rows["moved"]), (len(after.keys() - before.keys()), []))
        self.assertEqual("outside" in answer, above[0] != above[1])
        self.assertEqual(result.returncode, int(before != after or above[0] != above[1]))
