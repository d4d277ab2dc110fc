"""Clicks and types in the real window. Needs a display with no window manager."""
import subprocess

from support import ROOT, Case

ROW = 44


class Window(Case):
    def start(self, *flags):
        self.log = self.file("log", "")
        with self.log.open("w") as output:
            app = subprocess.Popen([ROOT / ".build/samples/debug/gtk-list", "--print", *flags], stdout=output)
        self.addCleanup(app.wait)
        self.addCleanup(app.kill)
        self.xdotool("search", "--sync", "--onlyvisible", "--name", "^Rowan$", "sleep", "2")

    def xdotool(self, *words):
        subprocess.run(["xdotool", *map(str, words)], check=True, capture_output=True, timeout=120)

    def click(self, x, row):
        self.xdotool("mousemove", x, int((row + 0.5) * ROW), "sleep", "0.5", "click", "1")

    def expect(self, text):
        self.eventually(lambda: self.log.read_text().rstrip().rpartition("\n")[2], lambda line: text in line)

    def test_chores(self):
        self.start()
        self.click(200, 0)
        # Each key is an update, so the whole text arrives only if the field keeps its focus.
        self.xdotool("type", "--delay", "80", "Feed the hens")
        self.xdotool("key", "Return")
        self.expect("Post the letters Edit | Feed the hens Edit | Done")
        self.click(36, 2)
        self.expect("Done | Sweep the porch Edit")

    def test_a_long_list(self):
        self.start("--long")
        self.click(430, 2)
        self.expect("99999 rows | Row 1 Remove | Row 3 Remove")
        self.assertLess(self.log.read_text().count("|"), 400, "widgets are recycled")
