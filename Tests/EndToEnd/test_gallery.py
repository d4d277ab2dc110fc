"""Works the gallery with a real pointer, and reads where GTK has put its widgets.

Needs a display of at least 900 by 640 with no window manager.
"""
import json
import subprocess
import time

from support import ROOT, Case


class Gallery(Case):
    def start(self, page, until):
        self.log = self.file("log", "")
        self.errors = self.file("errors", "")
        with self.log.open("w") as output, self.errors.open("w") as errors:
            command = [ROOT / ".build/samples/debug/gallery", "--print", page]
            self.app = subprocess.Popen(command, stdout=output, stderr=errors)
        self.addCleanup(self.app.wait)
        self.addCleanup(self.app.kill)
        self.xdotool("search", "--sync", "--onlyvisible", "--name", "^Rowan$", "sleep", "1")
        self.see(until)

    def tearDown(self):
        self.assertIsNone(self.app.poll(), self.errors.read_text())
        self.assertNotRegex(self.errors.read_text(), "(Gtk|GObject|Pango)-(WARNING|CRITICAL)")

    def xdotool(self, *words):
        subprocess.run(["xdotool", *map(str, words)], check=True, capture_output=True, timeout=120)

    def frames(self):
        """Each frame that has been drawn, as the top left corner of the first widget with each text."""
        lines = self.log.read_text().split("\n")[:-1]
        return [{text: (x, y) for text, x, y, _, _ in reversed(json.loads(line))} for line in lines]

    def expect(self, accept):
        return self.eventually(lambda: (self.frames() or [{}])[-1], accept)

    def see(self, start):
        """Waits for a text that starts so, and returns its corner."""
        return self.corner(self.expect(lambda frame: self.corner(frame, start)), start)

    @staticmethod
    def corner(frame, start):
        return next((corner for text, corner in frame.items() if text.startswith(start)), None)

    def wait_until_still(self):
        """GTK can lose the release of a button that comes just as it starts a frame after a layout."""
        def two_frames():
            before = self.frames()[-1]
            time.sleep(0.3)
            return before, self.frames()[-1]
        self.eventually(two_frames, lambda pair: pair[0] == pair[1])

    def drag(self, source, target, release=True):
        self.xdotool("mousemove", int(source[0]) + 12, int(source[1]) + 12, "sleep", "0.2", "mousedown", "1")
        for step in range(1, 11):
            x, y = (int(a + (b - a) * step / 10) + 12 for a, b in zip(source, target))
            self.xdotool("mousemove", x, y, "sleep", "0.05")
        # A pointer that has come to rest throws nothing.
        self.xdotool("sleep", "0.2")
        self.wait_until_still()
        if release:
            self.xdotool("mouseup", "1")

    def click(self, corner):
        self.xdotool("mousemove", int(corner[0]) + 12, int(corner[1]) + 12)
        self.wait_until_still()
        self.xdotool("click", "1")

    def test_a_card_is_dragged_across_columns(self):
        self.start("board", until="Planned  4")
        card, done = self.see("Label the old pears"), self.see("Prune the quince")
        self.drag(card, (done[0], done[1] - 10), release=False)
        self.expect(lambda frame: frame["Prune the quince"][1] > done[1] and "Done  1" in frame)
        self.xdotool("mouseup", "1")
        self.expect(lambda frame: frame["Label the old pears"] == done and "Done  2" in frame)

    def test_escape_puts_a_card_back(self):
        self.start("board", until="Planned  4")
        before = self.frames()[-1]
        self.drag(before["Label the old pears"], before["Prune the quince"], release=False)
        self.xdotool("key", "Escape", "sleep", "0.3", "mouseup", "1")
        self.expect(before.__eq__)

    def test_a_new_card_takes_the_keys(self):
        self.start("board", until="Planned  4")
        self.click(self.see("Add a card"))
        self.see("Planned  5")
        self.xdotool("sleep", "0.3", "type", "--delay", "60", "Net the cherries")
        self.xdotool("key", "Return")
        self.assertEqual(self.see("Net the cherries")[0], self.see("Order rootstocks")[0])

    def test_a_swipe_reveals_actions_and_the_rows_above_stay(self):
        self.start("inbox", until="Tool Share")
        above, row = self.see("Bee Club"), self.see("Tool Share")
        self.drag((row[0] + 400, row[1]), (row[0] + 280, row[1]))
        self.expect(lambda frame: frame["Tool Share"] == (row[0] - 152, row[1]))
        self.click(self.see("Delete"))
        self.expect(lambda frame: frame["Frost Watch"] == row and frame["Bee Club"] == above)

    def test_a_pull_refreshes(self):
        self.start("inbox", until="5 unread")
        title = self.see("Inbox")
        self.drag((500, 300), (500, 500))
        self.expect(lambda frame: "6 unread" in frame and frame["Inbox"] == title)

    def test_a_carousel_snaps_and_nothing_else_moves(self):
        self.start("store", until="A hedge in a box")
        first, plants = self.see("Bare-root season"), self.see("Plants")
        self.drag((700, first[1]), (430, first[1]))
        self.expect(lambda frame: frame["A hedge in a box"] == first)
        self.assertEqual({frame["Plants"] for frame in self.frames() if frame}, {plants})

    def test_history_loads_without_moving_what_is_read(self):
        self.start("chat", until="192.")
        self.xdotool("mousemove", 500, 300, "click", "--repeat", 40, "--delay", 10, "4")
        self.see("167.")
        self.xdotool("sleep", "3")
        frames = self.frames()
        oldest = next(text for frame in frames for text in frame if text.startswith("167."))
        at_top = [index for index, frame in enumerate(frames) if any("Loading" in text for text in frame)]
        self.assertTrue(any(text.startswith("166.") for text in frames[-1]), frames[-1])
        self.assertEqual({frame[oldest] for frame in frames[at_top[-1]:]}, {frames[at_top[-1]][oldest]})

    def test_the_composer_grows_and_a_pill_leads_to_the_reply(self):
        self.start("chat", until="192.")
        last, send = self.see("199."), self.see("Send")
        self.click((send[0] - 300, send[1]))
        self.xdotool("sleep", "0.3", "key", "--delay", "60", *"o n e Return t w o Return x".split())
        self.expect(lambda frame: any(text.startswith("199.") and y < last[1] - 20 for text, (_, y) in frame.items()))
        self.xdotool("key", "Tab", "Return")
        self.see("one")
        self.xdotool("mousemove", 500, 300, "click", "--repeat", 8, "--delay", 10, "4")
        self.click(self.see("↓ 1 new"))
        self.see("You said: one")

    def test_the_index_is_scrubbed_and_a_search_can_find_nothing(self):
        self.start("contacts", until="Alder Bank")
        start, end = self.see("B"), self.frames()[-1]["M"]
        self.drag((end[0] - 8, start[1] - 8), (end[0] - 8, end[1] - 6))
        self.see("Maple Bank")
        self.click((400, 55))
        self.xdotool("sleep", "0.3", "type", "--delay", "60", "elk")
        self.see("No results")

    def test_return_goes_through_the_checkout(self):
        self.start("checkout", until="Total £70.75")
        total = self.see("Total")
        self.click(self.see("Pay"))
        for text in "abcde":
            self.xdotool("sleep", "0.4", "key", text, "Return")
        self.assertEqual(self.see("Total"), total)
        self.click(self.see("Pay"))
        self.see("Thank you")

    def heights(self, text, since):
        return [frame[text][1] for frame in self.frames()[since:] if text in frame]

    def test_rows_glide_between_their_two_places(self):
        self.start("shed", until="Secateurs")
        first, last, since = self.see("Secateurs"), self.see("Saw"), len(self.frames())
        self.click(self.see("Reverse"))
        self.expect(lambda frame: frame["Secateurs"] == last and frame["Saw"] == first)
        heights = self.heights("Secateurs", since)
        self.assertEqual(heights, sorted(heights))
        self.assertTrue(any(first[1] < y < last[1] for y in heights), heights)

    def test_a_thing_is_dropped_into_a_box_and_slides_away(self):
        self.start("shed", until="Twine")
        tin, twine, since = self.see("Seed tin"), self.see("Twine"), len(self.frames())
        self.drag((845, twine[1] - 4), (845, tin[1] - 4))
        self.expect(lambda frame: "Twine" not in frame and frame["Labels"] == twine)
        self.assertTrue(any(frame["Twine"][0] < twine[0] for frame in self.frames()[since:] if "Twine" in frame))
        self.click(tin)
        self.assertGreater(self.see("Twine")[0], twine[0])

    def test_a_shelf_is_dragged_by_its_header(self):
        self.start("shed", until="Bench")
        top = self.see("Top shelf")
        self.drag(self.see("Bench"), top)
        self.expect(lambda frame: frame["Bench"] == top)

    def test_ten_million_rows_take_a_screenful_of_widgets(self):
        self.start("ledger", until="Go to the middle")
        self.click(self.see("Go to the middle"))
        self.see("5000001")
        self.xdotool("sleep", "1")
        before = self.see("5000001")
        self.assertGreater(len(set(self.heights("5000001", 0))), 1, "The scroll is animated.")
        self.xdotool("mousemove", 500, 300, "click", "5")
        frame = self.expect(lambda frame: frame["5000001"] == (before[0], before[1] - 60))
        self.assertLess(len(frame), 60)

    def test_a_photo_is_deleted_and_the_columns_change(self):
        self.start("photos", until="2025-12-31")
        day, next_day = self.see("2025-12-31"), self.see("2025-12-30")
        self.click((day[0] + 20, day[1] + 70))
        self.click(self.see("Delete 1"))
        self.see("7 photos")
        self.click(self.see("Smaller"))
        self.expect(lambda frame: frame["2025-12-31"] == day and frame["2025-12-30"][1] < next_day[1])

    def test_a_photo_opens_as_a_page_and_the_wheel_turns_it(self):
        self.start("garden", until="Favourites")
        self.xdotool("mousemove", 500, 300, "click", "--repeat", 5, "--delay", 50, "5", "sleep", "0.5")
        title = self.see("100000 photos")
        self.click((title[0] + 20, title[1] + 70))
        self.see("Photo 0.")
        self.xdotool("sleep", "1.5")
        page = self.see("Photo 0.")
        self.xdotool("click", "5")
        self.expect(lambda frame: frame.get("Photo 1. Tap to close.", (0, 0))[1] == page[1])

    def test_a_mention_leads_to_its_profile_and_a_click_beside_it_to_the_thread(self):
        self.start("timeline", until="Forty bottles")
        text = self.see("Runner beans")
        self.click((693, text[1] - 4))
        self.see("Borrow seeds in spring")
        self.click(self.see("Back"))
        # The profile has the same post, which glides back to its place.
        self.expect(lambda frame: "Home" in frame and self.corner(frame, "Runner beans") == text)
        self.click(text)
        self.see("Thread")

    def test_a_click_beside_a_link_that_has_had_the_focus_goes_to_the_row(self):
        self.start("timeline", until="Forty bottles")
        self.xdotool("key", "--delay", "100", *["Tab"] * 6)
        self.click(self.see("Runner beans"))
        self.see("Thread")
