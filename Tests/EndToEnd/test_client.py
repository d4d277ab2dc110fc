"""Builds the manual's examples in a package that depends on this one by git URL."""
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from support import PROGRAMS, ROOT, TerminalCase

RELEASE = "f0557a9"

MANIFEST = """// swift-tools-version: 6.2
import PackageDescription

let rowan: [Target.Dependency] = ["Rowan", "RowanTesting"].map { .product(name: $0, package: "rowan") }
let package = Package(
  name: "Client", platforms: [.macOS(.v14)],
  dependencies: [.package(url: "%s", branch: "main")],
  targets: [
    .testTarget(name: "Plain", dependencies: rowan),
    .testTarget(name: "Isolated", dependencies: rowan, swiftSettings: [.defaultIsolation(MainActor.self)]),
  ])
"""


NATIVE = """import Rowan
import RowanTesting
import Testing
struct Stars: NativeElement { let count: Int }
@MainActor @Test func aNativeElementNeedsNoAnnotation() throws {
  let list = TestList(Stars(count: 1))
  #expect(try list.setRoot(Stars(count: 1)).isEmpty)
  #expect(try list.setRoot(Stars(count: 2)).rows.updated.count == 1)
}
"""

MISUSE = """import Rowan
struct Own: Component { func render(_ hooks: Hooks) -> some Component { TextLabel("a") } }
@MainActor func onAComponent() { _ = Own().onSelect {} }
@MainActor func inAHeader() { _ = ListSection { Own() }.header { TextLabel("a"); TextLabel("b").onSelect {} } }
@MainActor func sizingARow() { _ = TextLabel("a").onSelect {}.width(20) }
@MainActor func afterAnID() { _ = TextLabel("a").id(1).onSelect {} }
@MainActor func inARow() { _ = Row { TextLabel("a"); Own() } }
@MainActor func whatWorks() { _ = Stack(wrap: true) { TextLabel("a") }.rowHeight(.fill) }
"""


class Client(TerminalCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.shared = Path(folder.name)
        cls.url = (cls.shared / "rowan.git").as_uri()
        subprocess.run(["git", "init", "-q", "--bare", "-b", "main", cls.shared / "rowan.git"], check=True)
        subprocess.run(["git", "-C", ROOT, "push", "-q", cls.url, "HEAD:refs/heads/main"], check=True)

    def test_a_misplaced_row_modifier_gets_advice(self):
        command = ["swiftc", "-typecheck", "-swift-version", "6", "-I", PROGRAMS / "Modules", self.file("a.swift", MISUSE)]
        errors = [line for line in subprocess.run(command, capture_output=True, text=True).stderr.splitlines()
                  if line.startswith(str(self.folder)) and "error:" in line]
        advice = ["Put it on the Row inside the component's render", "Put these in one Row", "use rowWidth",
                  "If it follows .id or .environment, put it before", "Make your type an Element"]
        self.assertEqual(len(errors), len(advice), errors)
        for text, error in zip(advice, errors):
            self.assertIn(text, error)

    def swift(self, *arguments):
        """Runs a command in the client package. The clients share their build of Rowan."""
        command = ["swift", *arguments, "--scratch-path", self.shared / "build"]
        result = subprocess.run(command, cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, (result.stdout + result.stderr)[-4000:])
        self.assertNotIn("warning:", result.stdout + result.stderr)
        return result.stdout

    def test_with_and_without_default_isolation(self):
        self.file("Package.swift", MANIFEST % self.url)
        for target in ("Plain", "Isolated"):
            shutil.copytree(ROOT / "Tests/ManualTests/Examples", self.folder / "Tests" / target)
            self.file(f"Tests/{target}/Native.swift", NATIVE)
        self.swift("test")

    def test_the_released_examples_still_pass(self):
        """An example may change only by a patch, whose first line is a sentence of the changelog."""
        examples = self.folder / "Tests/Plain"
        examples.mkdir(parents=True)
        archive = subprocess.run(["git", "-C", ROOT, "archive", f"{RELEASE}:Tests/ManualTests/Examples"], capture_output=True, check=True)
        subprocess.run(["tar", "-x", "-C", examples], input=archive.stdout, check=True)
        changelog = " ".join((ROOT / "CHANGELOG.md").read_text().split())
        for patch in sorted((ROOT / "Tests/EndToEnd/Upgrades").glob("*.patch")):
            self.assertIn(patch.read_text().splitlines()[0], changelog)
            subprocess.run(["git", "apply", patch], cwd=examples, check=True)
        self.file("Package.swift", re.sub(r'.*"Isolated".*\n', "", MANIFEST % self.url))
        self.assertRegex(self.swift("test"), r"Test run with \d\d+ tests .*passed")

    def test_the_first_app(self):
        page = (ROOT / "docs/first-app.md").read_text().replace("https://example.com/rowan.git", self.url)
        files = re.findall(r"`([\w/]+\.swift)`.*?```swift\n(.*?)```", page, re.DOTALL)
        self.assertEqual(len(files), 4)
        for name, code in files:
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            self.file(name, code)
        self.assertIn("addingAndBuying() passed", self.swift("test"))

        self.start("shop", folder=self.shared / "build/debug")
        self.keys("Milk", "Enter", until="\nMilk  ")
        self.keys("Tab", "Enter", until="To buy\nPears")
