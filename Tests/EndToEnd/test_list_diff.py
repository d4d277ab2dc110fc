import itertools
import json
import resource
import subprocess
import sys

from support import PROGRAMS, ROOT, SHARED, Case, run

SAMPLES = [ROOT / "Samples/Data" / f"orchard-{season}.json" for season in ("spring", "autumn")]


def recorded_pairs():
    for case in sorted((SHARED / "cases").glob("*/old.json")):
        yield case, case.with_name("new.json"), []
    groups = [("sp500", "symbol", ["sector"]), ("emoji", "code", ["group", "subgroup"]), ("large", "id", ["airport", "type"])]
    for folder, key, sections in groups:
        for old, new in itertools.permutations(sorted((SHARED / "data" / folder).glob("*.json")), 2):
            yield old, new, ["--key", key]
            for section in sections:
                yield old, new, ["--key", key, "--section", section]
    for old in sorted((SHARED / "data/text").glob("*-old.txt")):
        yield old, old.with_name(old.name.replace("-old", "-new")), []


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))


class ListDiff(Case):
    def test_the_independent_checker_accepts_every_recorded_pair(self):
        pairs = list(recorded_pairs())
        self.assertGreater(len(pairs), 150)
        for old, new, flags in pairs:
            output = run("list-diff", old, new, *flags, "--format", "json").stdout
            checker = [sys.executable, SHARED / "tools/check-changeset", old, new, *flags]
            verdict = subprocess.run(checker, input=output, capture_output=True, text=True)
            self.assertEqual(verdict.returncode, 0, f"{old} {new} {flags}: {verdict.stderr}")

    def test_the_manual_shows_what_it_prints(self):
        result = run("list-diff", *SAMPLES, "--section", "plot", "--exit-code")
        self.assertEqual(result.returncode, 1)
        self.assertIn("\n".join(result.stdout.split("\n")[:7]) + "\n…", (ROOT / "docs/list-diff.md").read_text())

    def test_every_field_of_a_section_is_its_content(self):
        def listed(inner, **outer):
            return json.dumps({"sections": [{"id": "a", "rows": [{"id": 1}, {"id": "b", "rows": [], **inner}, {"id": 2}], **outer}]})

        old = self.file("old.json", listed({"tags": ["x"]}, title="Old"))
        for new, expected in [
            (listed({"tags": ["x"]}, title="New"), 'update section 0 -> 0  a\n    title: "Old" -> "New"\n\n'),
            (listed({"tags": ["y"]}, title="Old"), 'update section 1 -> 1  a/b\n    tags[0]: "x" -> "y"\n\n'),
            (listed({"tags": ["x"]}, title="Old", header="H"), 'update section 0 -> 0  a\n    header: (none) -> "H"\n\n'),
            (listed({"tags": ["x"]}, title="Old", header=None), "The lists are the same."),
        ]:
            result = run("list-diff", old, self.file("new.json", new), "--exit-code")
            self.assertTrue(result.stdout.startswith(expected), result.stdout)
            self.assertEqual(result.returncode, int(expected.startswith("update")))
        titled = self.file("titled.json", json.dumps({**json.loads(old.read_text()), "title": "T"}))
        result = run("list-diff", old, titled, "--exit-code")
        self.assertTrue(result.stdout.startswith('update file  outside its rows\n    title: (absent) -> "T"\n'), result.stdout)
        ignoring = run("list-diff", old, titled, "--exit-code", "--ignore", "title")
        self.assertEqual((result.returncode, ignoring.returncode, ignoring.stderr), (1, 0, ""))

    def test_html_replaces_only_an_empty_file_or_its_own_page(self):
        first, *inputs = [self.file(f"{name}.csv", f"id\n{name}\n") for name in "abc"]
        for target in [first, self.file("other.html", "<!DOCTYPE html>\n<p>Mine</p>")]:
            before = target.read_text()
            result = run("list-diff", "--html", target, *inputs)
            self.assertEqual((result.returncode, target.read_text()), (2, before))
            self.assertIn("--html will not replace it", result.stderr)
        page = self.file("page.html", "")
        for target in [page, page, "/dev/null"]:
            self.assertEqual(run("list-diff", "--html", target, *inputs).returncode, 0)
        self.assertIn("Rowan inspector", page.read_text())
        self.assertIn("--exit-code is a flag", run("list-diff", *inputs, "--html", "--exit-code").stderr)

    def test_a_file_with_no_extension_takes_the_format_of_the_other(self):
        piped = subprocess.run([PROGRAMS / "list-diff", "-", SAMPLES[0], "--exit-code"], input=SAMPLES[0].read_bytes(), capture_output=True)
        bare = run("list-diff", SAMPLES[0], self.file("copy", SAMPLES[0].read_text()), "--exit-code")
        self.assertEqual((piped.returncode, bare.returncode), (0, 0))

    def test_an_empty_file_is_an_empty_list_in_any_format(self):
        sections = self.file("own.json", '{"sections": [{"id": "a", "rows": [{"id": 1}]}]}')
        for new, flags, expected in [
            (SAMPLES[0], [], "Sections: 0 deleted, 0 inserted, 0 moved, 0 updated (1 -> 1)\nRows: 0 deleted, 14 inserted"),
            (SAMPLES[0], ["--section", "plot"], "Sections: 0 deleted, 4 inserted"),
            (sections, [], "Sections: 0 deleted, 1 inserted"),
            (self.file("in.json", '{"a": [{"id": 1}]}'), ["--rows", "a"], "Rows: 0 deleted, 1 inserted"),
            (self.file("t.csv", "id\n1\n"), ["--key", "id"], "Rows: 0 deleted, 1 inserted"),
        ]:
            for old in ["/dev/null", self.file("empty.json", ""), self.file("empty.txt", "\ufeff")]:
                self.assertIn(expected, run("list-diff", old, new, *flags).stdout)

    def test_files_as_people_save_them(self):
        records = json.loads(SAMPLES[0].read_text())
        pretty = json.dumps([dict(reversed(record.items())) for record in records], indent=2)
        for name, clean, saved in [("json", SAMPLES[0].read_text(), pretty), ("txt", "a\n\nb\n", "a\n\nb")]:
            files = self.file(f"clean.{name}", clean), self.file(f"saved.{name}", "\ufeff" + saved.replace("\n", "\r\n"))
            self.assertEqual(run("list-diff", *files, "--exit-code").returncode, 0)

    def test_ids_and_text_are_exact_and_escaped(self):
        old = self.file("old.json", '[{"id": 18446744073709551615, "t": "\\u00e9"}]')
        new = self.file("new.json", '[{"id": 18446744073709551615, "t": "e\\u0301"}, {"id": "\\u001b[2J"}]')
        output = run("list-diff", old, new).stdout
        self.assertIn("update row [0, 0] -> [0, 0]  18446744073709551615", output)
        self.assertIn("insert row [0, 1]  \\u{1B}[2J", output)

    def test_sections_nest(self):
        nested = '{"sections": [{"id": "s", "rows": [{"id": "a"}, {"id": "t", "rows": [{"id": "b"}]}, {"id": "c"}]}]}'
        output = run("list-diff", self.file("old.json", '{"sections": []}'), self.file("new.json", nested), "--format=json")
        after = json.loads(output.stdout)["batches"][0]["after"]
        self.assertEqual([(s["id"], s["rows"]) for s in after], [("s", ["a"]), ("s/t", ["b"]), ("s (continued)", ["c"])])

    def test_a_section_lasts_when_another_comes_to_nest_in_it(self):
        old, new = (self.file(f"{n}.json", json.dumps({"sections": [{"id": "s", "rows": [{"id": "a"}] + [{"id": "t", "rows": []}] * n}]})) for n in (0, 1))
        self.assertIn("Sections: 0 deleted, 1 inserted, 0 moved, 0 updated (1 -> 2)", run("list-diff", old, new).stdout)

    def test_each_error_is_one_message(self):
        deep = '{"sections": [' + '{"id": 1, "rows": [' * 101 + "]}" * 102
        faults = [
            ([self.folder / "absent.json"], "absent.json: cannot be read"),
            ([self.folder], "cannot be read"),
            ([self.file("cut.json", '[{"id": 1')], "cut.json: line 1: is not valid JSON: the file ends"),
            ([self.file("wide.txt", "é".encode("utf-16"))], "has the byte-order mark of utf-16"),
            ([self.file("keyless.json", '[{"id": 1}, {"b": 1, "a": 2}]')], 'record 2 has no field "id"; it has a, b'),
            ([SAMPLES[1], "--section", "bed"], 'no record has the --section field "bed"'),
            ([SAMPLES[1], "--colour"], "unknown flag --colour"),
            ([SAMPLES[1], "--width", "0"], "--width must be a whole number"),
            (["/dev/zero"], "over the limit of 256 MiB"),
            ([self.file("long.txt", "\n" * 4_000_001), "--input", "lines"], "limit of 4000000"),
            ([self.file("full.json", "[" + "0," * 100_000_000 + "0]")], "more values in its large arrays"),
            ([self.file("long.json", "[" + "0," * 8_000_000 + "0]")], "limit of 4000000"),
            ([self.file("deep.json", deep)], "deeper than the limit of 128"),
            ([self.file("deeper.json", "[" * 1_000_000)], "nested deeper than the limit of 128"),
            ([self.file("wide.csv", "id\n" + "," * 20_000), "--key", "id"], "more columns than the limit of 16384"),
            ([self.file("many.json", json.dumps({"sections": [{"id": 1, "rows": []}] * 100_001}))], "more sections than"),
            ([self.file("paths.json", json.dumps({"sections": [{"id": "x" * 10**6, "rows": [{"id": 1, "rows": []}] * 40}]}))], "paths"),
            ([self.file("big.txt", "a\n" * 60_001), "--input", "lines", "--html", self.folder / "page.html"], "--html draws at most"),
            ([self.file("wrapped.json", '{"data": {"items": []}}')], "Give --rows with the path of its records"),
            ([SAMPLES[1], "--input", "xml"], "--input must be json, jsonl, csv, tsv or lines"),
        ]
        for arguments, message in faults:
            result = run("list-diff", SAMPLES[0], *arguments, preexec_fn=cap_memory)
            self.assertEqual((result.returncode, result.stdout, result.stderr.count("\n")), (2, "", 1), result.stderr)
            self.assertIn(message, result.stderr)

    def test_a_table_by_its_key_and_from_a_pipe(self):
        old, new = (SHARED / "data/sp500-csv" / name for name in ("old.csv", "new.csv"))
        result = run("list-diff", old, new, "--key", "Symbol")
        self.assertRegex(result.stdout, r"Rows: 8 deleted, 8 inserted, \d+ moved, 8 updated")
        piped = run("list-diff", "-", new, "--key", "Symbol", "--input", "csv", input="\ufeff" + old.read_text())
        self.assertEqual((piped.stdout, piped.stderr), (result.stdout, ""))
        self.assertIn("> Switch to a grid", run("browse", new, "--key", "Symbol", "--section", "GICS Sector").stdout)

    def test_warnings_go_to_standard_error(self):
        lines, twice = self.file("a.txt", "a\n"), self.file("a.json", '[{"id": 1},\n{"id": 1}]')
        for arguments, warning in [
            ([lines, lines, "--key", "id"], "--key does nothing. If it holds records, give --input"),
            ([*SAMPLES, "--key", "plot", "--key", "id"], "give --key plot,id"),
            ([twice, twice], '1 id repeated, so records may be paired wrongly: "1" (line 2)'),
        ]:
            result = run("list-diff", *arguments)
            self.assertEqual(result.returncode, 0)
            self.assertIn(warning, result.stderr)

    def test_a_nested_change_prints_by_its_path(self):
        old, new = (self.file(f"{n}.json", json.dumps([{"id": 1, "a": {"b": [0] * 999 + [n]}}, {"id": n, "a": [0] * 999}])) for n in (2, 3))
        lines = run("list-diff", old, new).stdout.splitlines()
        self.assertIn("    a.b[999]: 2 -> 3", lines)
        self.assertLess(max(map(len, lines)), 130)

    def test_the_most_rows_in_the_most_sections_fit_in_memory(self):
        def records(name, step):
            return self.file(name, "[" + ",".join(f'{{"id":{n},"s":{n * step % 100_000}}}' for n in range(500_000)) + "]")
        result = run("list-diff", records("a.json", 1), records("b.json", 7), "--section", "s", preexec_fn=cap_memory)
        self.assertIn("499990 updated (500000 -> 500000)", result.stdout, result.stderr)

    def test_a_closed_pipe_is_quiet(self):
        files = self.file("old.txt", ""), self.file("new.txt", "\n".join(map(str, range(20_000))))
        command = f"'{PROGRAMS}/list-diff' '{files[0]}' '{files[1]}' | head -1"
        result = subprocess.run(command, shell=True, capture_output=True, text=True)
        self.assertEqual((result.stdout, result.stderr), ("insert row [0, 0]  0\n", ""))
