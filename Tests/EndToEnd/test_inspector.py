"""Opens the inspector in headless Chromium, clicks in it, and reads what it shows."""
import html
import json
import os
import re
import shutil
import subprocess

from support import SHARED, Case, run

PROBE = """<script>
const texts = selector => [...document.querySelectorAll(selector)].map(node => node.textContent);
const seen = { counts: texts(".count"), stages: texts("#stages button"), folds: texts(".fold"), drawn: texts(".item").length };
document.querySelector("#new .item.edit:not(.header)").click();
seen.picked = texts("#picked dd");
seen.batches = seen.stages.slice(1).map((_, i) => (byId("stages").children[i + 1].click(), texts(".count").join()));
document.body.replaceChildren(make("output", "", JSON.stringify(seen)));
</script>"""


class Inspector(Case):
    def look(self, *arguments):
        page = self.folder / "page.html"
        self.assertEqual(run("list-diff", *arguments, "--html", page).returncode, 0)
        page.write_text(page.read_text().replace("</body></html>", PROBE))
        command = ["chromium", "--headless", "--disable-gpu", "--disable-background-networking", "--dump-dom", page.as_uri()]
        if os.getuid() == 0:  # Chromium keeps its sandbox only for an ordinary user.
            shutil.chown(self.folder, 65534)
            command = ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups", *command]
        environment = {"PATH": os.environ["PATH"], "HOME": self.folder, "TMPDIR": self.folder,
                       "DBUS_SESSION_BUS_ADDRESS": "disabled:", "DBUS_SYSTEM_BUS_ADDRESS": "disabled:"}
        result = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=300)
        shown = re.search(r"<output[^>]*>(.*)</output>", result.stdout)
        self.assertTrue(shown, result.stderr[-2000:])
        return json.loads(html.unescape(shown[1]))

    def test_it_steps_through_batches_and_keeps_text_as_text(self):
        hostile = '</script><b a="1">&amp;'
        files = [self.file(f"{name}.json", json.dumps([{"id": hostile, "in": name}])) for name in ("old", "new")]
        seen = self.look(*files, "--section", "in")
        self.assertEqual(seen["batches"], ["+ 1 section inserted", "↕ 1 row moved", "− 1 section deleted"])
        self.assertEqual(seen["picked"][:5], [hostile, "[0, 0]", "0, 1, 80, 1", hostile, "moved and updated"])

    def test_it_folds_a_long_list(self):
        seen = self.look(*sorted((SHARED / "data/large").glob("*.json")), "--section", "type")
        self.assertTrue(seen["folds"] and 0 < seen["drawn"] < 300, seen)
