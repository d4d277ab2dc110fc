"""Drives the samples in tmux, and reads the screen."""
import os
import signal

from support import PROGRAMS, SHARED, TerminalCase, run


class Terminal(TerminalCase):
    def expect_modes(self, expected):
        self.eventually(lambda: self.tmux("display", "-p", "#{alternate_on}#{mouse_any_flag}").strip(), expected.__eq__)

    def test_chores(self):
        self.start("chores")
        self.keys("Feed 鶏", "Enter", until="[ ] Feed 鶏")
        self.keys("Down", "Space", until="move row [1, 0] -> [2, 0]")
        self.assertNotIn("Sweep", self.keys("1", until="delete row [2, 0]"))
        self.keys("-l", "\x1b[<0;2;3M", until="[x] Water")
        self.tmux("resize-window", "-x", "30", "-y", "20")
        self.keys("End", until="[ ] Oil the gate        [Edit]")

    def test_the_terminal_is_restored(self):
        self.start("chores")
        self.keys("C-z", until="Stopped")
        self.expect_modes("00")
        self.keys("fg", "Enter", until="Oil the gate")
        self.expect_modes("11")
        self.keys("C-c", until="$")
        self.expect_restored()
        self.keys(f"{PROGRAMS}/chores", "Enter", until="tab next")
        self.keys("Down", "q", until="$")
        self.expect_restored()
        self.keys(f"sh -c 'echo $$ > {self.folder}/pid; exec {PROGRAMS}/chores'", "Enter", until="tab next")
        os.kill(int((self.folder / "pid").read_text()), signal.SIGTERM)
        self.expect_restored()

    def expect_restored(self):
        self.expect_modes("00")
        self.keys("clear; stty -a | grep -q ' icanon'; echo done$?", "Enter", until="done0")
        self.keys("clear", "Enter", until="$")

    def test_async_work_updates_the_screen(self):
        self.start("controls")
        self.keys("guest", "Tab", "rowanberry", "Enter", until="Welcome, guest.")

    def test_chat_follows_its_end_and_loads_history(self):
        self.start("chat")
        self.keys("", until="195. Did the saplings")
        self.keys("hello", "Tab", "Enter", until="You said: hello")
        self.keys("again", "Tab", "Enter", "Up", "Home", until="Loading earlier messages")
        self.assertIn("167. I would put", self.keys("", until="↓ 1 new"))
        self.keys("End", until="── New messages ──")

    def test_contacts_are_searched_and_indexed(self):
        self.start("contacts")
        self.keys("Down", "]", "]", until="Cedar Bank")
        self.keys("Home", "Up", "elk", until="No results for “elk”")

    def test_enter_goes_through_the_checkout(self):
        self.start("checkout")
        self.keys("a", "Enter", "b", "Enter", "c", "Enter", "d", "Enter", "e", "Tab", "Right", until="In 3 days")
        self.assertIn("Total £70.75", self.keys("Tab", "Enter", until="Thank you"))

    def test_the_timeline_follows_a_mention(self):
        self.start("timeline")
        self.keys("", until="Runner beans")
        self.keys("Tab", "Enter", until="(Posts) Photos")

    def test_the_store_scrolls_both_ways(self):
        self.start("store")
        self.assertNotIn("Bare-root", self.keys("Right", "Right", "Right", until="Twelve apples, newly grafted"))
        self.keys("Down", "Down", "Enter", until="Basket · £")
        self.keys("End", "End", until="insert rows: 30")

    def test_the_inbox_loads_pictures_takes_a_reply_and_refreshes(self):
        self.start("inbox")
        self.keys("", until="🌻 Seed Library")
        self.keys("Down", "Down", "Enter", until="Reply")
        self.keys("Tab", "one", "Enter", "two", until="     two")
        self.keys("Escape", until="3 Unpin")
        self.keys("3", until="move rows: 1")
        self.keys("r", until="Refreshing")
        self.assertIn("two", self.keys("", until="6 unread"))

    def test_the_board_drags_by_keys_and_by_mouse(self):
        self.start("board")
        self.keys("m", "Right", "Right", "Down", "Enter", until="Done  2")
        self.keys("-l", "\x1b[<0;4;3M\x1b[<32;30;3M\x1b[<0;30;3m", until="Growing  3")

    def test_the_form_moves_the_focus_and_opens_a_menu(self):
        self.start("signup")
        self.keys("Rowan", "Enter", "nowhere", "Enter", until="not an email")
        self.keys("Tab", "Enter", "r", "Enter", until="[Raised bed ▾]")

    def test_browse_filters_and_folds(self):
        self.start(f"browse {SHARED}/data/emoji/emoji-16.0.json --key code --section group --section subgroup")
        self.keys("deciduous", until="Grid  1 rows")
        self.keys("Tab", "Tab", "Enter", until="[+] Animals & Nature")

    def test_browse_shows_ten_million_rows(self):
        self.start("browse --generate 10000000")
        self.keys("", until="1  rowan 2 m")

    def test_without_a_terminal_each_sample_prints_changesets(self):
        expected = {
            ("chores",): "> Complete chore 2\n  move row [1, 1] -> [2, 0]\n",
            ("controls",): "> Wait for the answer\n  delete row [2, 3]\n",
            ("chat",): "> Wait for the history and the reply\n  insert rows: 31\n",
            ("inbox",): "> Pull to refresh\n  update section 2 -> 2\n  insert row [2, 0]\n",
            ("board",): "> Drag card 3 to the top of its column\n  move row [1, 2] -> [1, 0]\n",
            ("store",): "> Put a pear in the basket\n  insert section",
            ("browse", "--generate", "6000"): "> Clear the filter\n",
        }
        for command, text in expected.items():
            self.assertIn(text, run(*command).stdout)
