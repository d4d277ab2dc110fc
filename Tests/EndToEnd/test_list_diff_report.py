import json
import os
import pty
import subprocess
import sys

from support import PROGRAMS, ROOT, SHARED, Case, run


class Files(Case):
    def test_every_kind_of_file_that_people_have(self):
        command = [sys.executable, SHARED / "tools/check-files", PROGRAMS / "list-diff", SHARED / "files", SHARED / "more-files"]
        result = subprocess.run(command, capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stdout)

    def test_each_encoding_gives_the_same_text(self):
        for encoding, word in [("utf-16", "chêne 🌳"), ("utf-16le", "chêne"), ("latin-1", "chêne"), ("windows-1252", "chêne €")]:
            new = self.file("new.txt", f"ash\r\n{word}\r\n".encode(encoding))
            self.assertIn(f"insert row [0, 1]  {word}\n", run("list-diff", "/dev/null", new, "--encoding", encoding).stdout)
            cause = "byte-order mark of utf-16" if encoding == "utf-16" else "line 2: is not UTF-8"
            self.assertRegex(run("list-diff", "/dev/null", new).stderr, f"{cause}.* Give --encoding")

    def test_ignored_fields_and_equal_numbers_are_no_difference(self):
        old, new = self.file("old.csv", "id,h,seen\n1,4,May\n"), self.file("new.csv", "id,h,seen\n1.0,4.0,June\n")
        for flags, status in [(["--numeric"], 1), (["--ignore", "seen"], 1), (["--numeric", "--ignore", "seen"], 0)]:
            for extra in [[], ["--html", self.folder / "page.html"]]:
                self.assertEqual(run("list-diff", old, new, "--exit-code", *flags, *extra).returncode, status)
        self.assertIn('no record has the --ignore field "sean"', run("list-diff", old, new, "--ignore", "sean").stderr)

    def test_short_rows_cannot_fill_the_memory(self):
        wide = self.file("wide.csv", "id," + ",".join(f"c{n}" for n in range(16_000)) + "\n" + "1\n" * 400_000)
        self.assertIn("more cells than the limit", run("list-diff", wide, wide, "--key", "id").stderr)


class Report(Case):
    def report(self, old, new, *flags, suffix="csv"):
        files = self.file(f"old.{suffix}", old), self.file(f"new.{suffix}", new)
        result = run("list-diff", *files, "--format", "report", *(["--key", "id"] if suffix != "txt" else []), *flags)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return result.stdout

    def test_the_manual_shows_what_it_prints(self):
        files = [ROOT / "Samples/Data" / f"trees-{year}.csv" for year in ("old", "new")]
        self.assertIn(run("list-diff", *files, "--key", "id", "--format", "report").stdout, (ROOT / "docs/list-diff.md").read_text())

    def test_a_column_is_named_once_and_changes_no_row(self):
        old = "id,name,girth\n" + "".join(f"{n},tree {n},{n * 7}\n" for n in range(300))
        new = "id,title,seen\n" + "".join(f"{n},tree {n},{'May' if n == 9 else ''}\n" for n in range(300))
        self.assertEqual(self.report(old, new), """No row changed (300 rows in all)

Columns
  ~ name was renamed to title
  + seen was added, filled in 1 row: May (9)
  - girth was removed, filled in 300 rows: 0 (0), 7 (1), 14 (2), …
""")
        self.assertIn("name was removed", self.report(old, new.replace("tree 5,", "oak,")))

    def test_every_difference_can_be_seen(self):
        words = "the quick brown fox jumps over the lazy dog and runs far away into the dark woods at night"
        for old, new, shown in [
            ("ash", "ash ", "ash → ash‹space›"),
            ("a b", "a\u00a0b", "a‹space›b → a‹no-break space›b"),
            ("ab", "a\u200db", "ab → a‹zero width joiner›b"),
            ("a\tb", "a\nc", "a‹tab›b → a‹line break›c"),
            ("cat", "c\u0430t", "cat → cаt  (latin small letter a → cyrillic small letter a)"),
            ("\u00e9", "e\u0301", "é → e\u0301  (latin small letter e with acute → latin small letter e + combining acute accent)"),
            ("[1]", [1], '"[1]" → [1]'),
            ("poco", "p\u043ec\u043e", "(latin small letter o → cyrillic small letter o)"),
            ("4", 4, '"4" → 4'),
            ("", None, "(empty) → (null)"),
            ("a", "\x1b[2J", "a → ‹U+001B›[2J"),
            (words, words.replace("quick", "slow").replace("dark ", ""), "the {quick → slow} brown fox jumps…far away into the{- dark} woods at night"),
            (words, " " + words, "{+‹space›}the quick"),
            ("x" * 9_000 + "a" + "x" * 9_000, "x" * 9_000 + "b" + "x" * 9_000, "a" + "x" * 20 + " → "),
        ]:
            report = self.report(*(json.dumps([{"id": 1, "v": value}]) for value in (old, new)), suffix="json")
            self.assertIn(shown, report)
            self.assertLess(len(report), 300)

    def test_the_counts_are_those_of_the_records(self):
        for folder in sorted((SHARED / "data/more").glob("*/old.json")):
            meta = json.loads(folder.with_name("meta.json").read_text())
            files = folder, folder.with_name("new.json")
            lists = [json.loads(file.read_text()) for file in files]
            old, new = ({record[meta["key"]]: record for record in records} for records in lists)
            if len(old) < len(lists[0]):
                continue
            changed = sum(old[key] != new[key] for key in old.keys() & new.keys())
            expected = [(changed, "changed"), (len(new.keys() - old.keys()), "added"), (len(old.keys() - new.keys()), "removed")]
            for flags in [[], ["--section", meta["section"]]]:
                summary = run("list-diff", *files, "--key", meta["key"], "--format", "report", *flags).stdout.split("\n")[0]
                for count, verb in expected:
                    self.assertEqual(f" {count} {verb}" in " " + summary.replace(" rows ", " ").replace(" row ", " "), count > 0, summary)

    def test_no_change_is_hidden_by_a_column(self):
        report = self.report('[{"id": 1, "active": true}, {"id": 2}]', '[{"id": 1, "deleted": true}, {"id": 2}]', suffix="json")
        self.assertIn("active: true → (absent)", report)
        self.assertIn("a.b: 1 → 2", self.report('[{"id": 1, "a": {"b": 1}}]', '[{"id": 1, "a": {"b": 2}, "a.b": "x"}]', suffix="json"))
        self.assertIn("1 from x to y", self.report("id,s,a\n1,x,a\n2,y,a\n", "id,s,a\n1,y,b\n2,y,a\n", "--section", "s", "--ignore", "s"))

    def test_lines_are_in_order_with_their_numbers(self):
        self.assertEqual(self.report("z\nash\nthe old elm\nyew\nfir\n", "ash\nthe odd elm\nfir\noak\nz\n", suffix="txt"),
                         """1 line changed, 1 added, 1 removed, 1 moved (5 lines in all)

  ~ line 2  the old elm → the odd elm
  - line 4  yew
  + line 4  oak
  > line 5  z  (was line 1)
""")

    def test_a_row_that_goes_to_another_section(self):
        def sections(*lists):
            return json.dumps({"sections": [{"id": name, "rows": [{"id": row} for row in rows]} for name, rows in lists]})
        report = self.report(sections(("a", "xy")), sections(("b", "yz")), suffix="json")
        self.assertEqual(report.split("\n")[0], "1 row added, 1 removed, 1 moved (2 rows in all)")
        self.assertIn("  y from a to b\n", report)

    def test_colour_is_for_a_terminal_that_wants_it(self):
        files = self.file("old.txt", "a\n"), self.file("new.txt", "b\n")
        for setting, isColoured in [("", True), ("1", False)]:
            screen, terminal = pty.openpty()
            subprocess.run([PROGRAMS / "list-diff", *files, "--format", "report"], stdout=terminal, env={**os.environ, "NO_COLOR": setting})
            self.assertEqual(b"\x1b[31m- line 1" in os.read(screen, 1_000), isColoured)
            os.close(screen)
            os.close(terminal)


class Git(Case):
    def git(self, *arguments, **variables):
        environment = {**os.environ, "PATH": f"{PROGRAMS}:{os.environ['PATH']}", "GIT_CONFIG_GLOBAL": "/dev/null", **variables}
        command = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", *arguments]
        return subprocess.run(command, cwd=self.folder, env=environment, capture_output=True, errors="replace")

    def setUp(self):
        super().setUp()
        rows = "".join(f"{n},tree number {n}\n" for n in range(9))
        self.git("init")
        for name, text in [("-edited.csv", "1,ash\n"), ("gone.csv", "7,a yew that is much older than the church\n"), ("before.csv", rows)]:
            self.file(name, "id,name\n" + text)
        for name, text in [("notes.txt", "a\n"), ("keyless.csv", "x\n1\n"), ("photo.png", b"\xff")]:
            self.file(name, text)
        self.git("add", ".")
        self.git("commit", "-m", "First")
        self.git("rm", "gone.csv", "before.csv")
        for name, text in [("-edited.csv", "1,elm\n"), ("new one.csv", "5,oak\n"), ("after.csv", rows.replace("number 3", "three"))]:
            self.file(name, "id,name\n" + text)
        for name, text in [("notes.txt", "a\nb\n"), ("keyless.csv", "x\n2\n"), ("photo.png", b"\xfe")]:
            self.file(name, text)
        self.git("add", ".")

    def parts(self, result):
        self.assertEqual(result.returncode, 0, result.stderr)
        return dict(part.split("\n", 1) for part in result.stdout.split("=== ")[1:])

    def test_as_the_external_diff(self):
        result = self.git("diff", "--cached", GIT_EXTERNAL_DIFF="list-diff --key id --format report --")
        parts = self.parts(result)
        expected = {
            "-edited.csv": "name: ash → elm", "after.csv (renamed from before.csv)": "name: tree number 3 → tree three",
            "gone.csv (deleted)": "  - 7\n", "new one.csv (added)": "  + 5\n", "notes.txt": "+ line 2  b",
            "keyless.csv": "+ line 2  2", "photo.png": "Not compared: a/photo.png: line 1: is not UTF-8",
        }
        self.assertEqual(parts.keys(), expected.keys())
        for title, text in expected.items():
            self.assertIn(text, parts[title])
        self.assertRegex(result.stderr, r"\A.*as lines: a/keyless.csv: has no column.*\n\Z")

    def test_a_file_may_be_named_like_standard_input_or_a_home(self):
        (self.folder / "~").mkdir()
        for text in ["a\n", "a\nb\n"]:
            self.git("add", ".")
            for name in ["-", "~/t.txt"]:
                self.file(name, text)
        parts = self.parts(self.git("diff", GIT_EXTERNAL_DIFF="list-diff --"))
        self.assertEqual([text.split("\n")[0] for text in parts.values()], ["insert row [0, 1]  b"] * 2)

    def test_two_files_outside_a_repository_are_no_rename(self):
        result = self.git("diff", "--no-index", "after.csv", "new one.csv", GIT_EXTERNAL_DIFF="list-diff --key id --")
        self.assertIn("=== new one.csv (compared with after.csv)\n", result.stdout)
        path = self.folder / "after.csv"
        undescribed = run("list-diff", "a.csv", path, "0", "100644", path, "0", "100755", "b.csv")
        self.assertIn("=== b.csv (compared with a.csv, mode 100644 -> 100755)\n", undescribed.stdout)

    def test_json_names_a_file_that_it_cannot_read(self):
        result = self.git("diff", "--cached", "photo.png", GIT_EXTERNAL_DIFF="list-diff --format json")
        self.assertIn("is not UTF-8", json.loads(result.stdout)["error"])

    def test_json_names_each_file(self):
        result = self.git("diff", "--cached", "--", "gone.csv", "*r.csv", "before.csv", GIT_EXTERNAL_DIFF="list-diff --key id --format json")
        files = [json.loads(line)["file"] for line in result.stdout.splitlines()]
        self.assertEqual(files, [{"old": "before.csv", "new": "after.csv"}, {"old": "gone.csv", "new": None}])

    def test_the_manuals_recipe_for_a_driver(self):
        manual = (ROOT / "docs/list-diff.md").read_text()
        recipe = manual[manual.index("git config diff."):].split("```")[0]
        subprocess.run(recipe, shell=True, cwd=self.folder, check=True)
        result = self.git("diff", "--cached")
        self.assertIn("name: ash → elm", self.parts(result)["-edited.csv"])
        self.assertIn("diff --git a/notes.txt b/notes.txt", result.stdout)
