"""Works the samples whose data is outside the program: a folder and a database."""
import sqlite3
import time
from contextlib import closing

from support import ROOT, TerminalCase, run

SQLITE = ROOT / ".build/samples/debug"


class Files(TerminalCase):
    def tree(self):
        root = self.folder / "tree"
        (root / "seeds/beans").mkdir(parents=True)
        (root / "seeds/beans/broad.txt").write_text("12345")
        (root / "seeds/again").symlink_to(root)
        (root / "notes.txt").write_text("1")
        return root

    def test_folders_unfold_and_a_refresh_finds_a_new_file(self):
        root = self.tree()
        self.start(f"files {root}")
        self.assertRegex(self.keys("Enter", until="beans"), r"▾ seeds +2 items\n +▸ beans +1 item\n +again")
        self.assertRegex(self.keys("Down", "Enter", until="broad.txt"), r"broad.txt +5 bytes")
        (root / "seeds/peas.txt").write_text("")
        self.assertIn("broad.txt", self.keys("r", until="peas.txt"))
        self.assertNotIn("broad.txt", self.keys("Up", "Enter", until="▸ seeds"))

    def test_a_missing_folder_is_named(self):
        result = run("files", self.folder / "none")
        self.assertEqual(result.returncode, 2)
        self.assertIn(f"cannot read the folder {self.folder}/none", result.stderr)


class Sightings(TerminalCase):
    def sql(self, statement):
        with closing(sqlite3.connect(self.folder / "birds.db")) as database, database:
            return database.execute(statement).fetchall()

    def test_five_million_rows_are_browsed_and_edited(self):
        self.start(f"sightings {self.folder}/birds.db", folder=SQLITE)
        self.keys("3000000", "Enter", until="#3000000")
        self.keys("Tab", "Enter", until="#5000001  Waxwing × 1")
        self.keys("End", "Enter", until="Waxwing × 2")
        self.assertEqual(self.sql("SELECT * FROM sightings WHERE id > 5000000"), [(5000001, "Waxwing", 2)])
        self.assertNotIn("Waxwing", self.keys("DC", until="5000000 sightings"))
        self.assertEqual(self.sql("SELECT count(*), max(id) FROM sightings"), [(5000000, 5000000)])

        before = self.keys("PPage", until="#4999970")
        self.sql("DELETE FROM sightings WHERE id <= 1000000")
        after = self.keys("r", until="4000000 sightings")
        rows = lambda screen: [line for line in screen.split("\n") if "#" in line]
        self.assertEqual(rows(after), rows(before))

    def start_with_three_rows(self):
        self.sql("CREATE TABLE sightings (id INTEGER PRIMARY KEY, bird TEXT NOT NULL, count INTEGER NOT NULL)")
        self.sql("INSERT INTO sightings VALUES (1, 'Wren', 1), (2, 'Wren', 1), (3, 'Wren', 1)")
        self.start(f"sightings {self.folder}/birds.db", folder=SQLITE)

    def test_a_row_that_another_program_has_added_can_be_deleted(self):
        self.start_with_three_rows()
        self.sql("UPDATE sightings SET id = 1000 WHERE id = 3")
        self.keys("Tab", "Down", "Enter", until="#1000")
        self.assertNotIn("#1000", self.keys("End", "DC", until="2 sightings"))
        self.assertEqual(self.sql("SELECT id FROM sightings"), [(1,), (2,)])

    def test_an_edit_waits_for_another_programs_lock(self):
        self.start_with_three_rows()
        with closing(sqlite3.connect(self.folder / "birds.db")) as other:
            other.execute("BEGIN EXCLUSIVE")
            self.tmux("send-keys", "Tab", "Enter")
            time.sleep(0.5)
        self.keys("", until="4 sightings")

    def test_the_empty_file_of_an_interrupted_first_run_is_filled(self):
        self.file("birds.db", "")
        self.start(f"sightings {self.folder}/birds.db", folder=SQLITE)
        self.keys("", until="5000000 sightings")

    def test_another_kind_of_file_is_left_alone(self):
        path = self.file("notes.txt", "These are not birds.\n" * 20)
        self.start("sightings --help; echo tab next", folder=SQLITE)
        self.keys(f"clear; {SQLITE}/sightings {path}; echo status $?", "Enter", until="status 2")
        self.assertIn("file is not a database", self.tmux("capture-pane", "-p", "-J"))
        self.assertEqual(path.read_text(), "These are not birds.\n" * 20)
