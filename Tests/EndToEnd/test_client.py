"""Builds the manual's examples in a package that depends on this one by git URL."""
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from support import PROGRAMS, ROOT, TerminalCase

RELEASE = "cf8b727"

MANIFEST = """// swift-tools-version: 6.2
import PackageDescription

let rowan: [Target.Dependency] = ["Rowan", "RowanTesting"].map { .product(name: $0, package: "rowan") }
let package = Package(
  name: "Client", platforms: [.macOS(.v14)],
  dependencies: [.package(url: "%s", branch: "main")],
  targets: [
    .testTarget(name: "Plain", dependencies: rowan),
    .testTarget(name: "Swift5", dependencies: rowan, swiftSettings: [.swiftLanguageMode(.v5)]),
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

PRELUDE = """import Rowan
struct Own: Component { func render(_ hooks: Hooks) -> some Component { TextLabel("a") } }
struct Day: Identifiable, Equatable { let id: Int; let photos: [Day] }
"""

# Each statement is compiled inside a render, and must get this advice and no other error. None means that it works.
MISUSE = {
    'Own().onSelect {}': "Make the type a RowComponent, or put it on the Row",
    'ListSection { Own() }.header { TextLabel("a"); TextLabel("b").onSelect {} }': "Put these in one Row",
    'TextLabel("a").onSelect {}.width(20)': "use rowWidth",
    'TextLabel("a").id(1).onSelect {}': "If it follows .id or .environment, put it before",
    'Row { TextLabel("a"); Own() }': "Make your type an Element",
    'Stack(wrap: true) { TextLabel("a") }.rowHeight(.fill)': None,
    'LazyRows(count: 1) { _ in TextLabel("a"); Own() }': "Put their elements in one Row",
    'LazyRows(count: 1) { if $0 > 0 { TextLabel("a"); Own() } else { Own() } }': "Put their elements in one Row",
    'LazySections([Day](), rows: \\.photos) { _ in Own(); Own() } row: { _ in Own() }': "Put their elements in one Row",
    'LazyOutline([Day](), children: \\.photos, expanded: []) { _ in Own(); Own() }': "Put their elements in one Row",
    'LazyRows(count: 1) { _ in ListSection { Own() } }': "use LazySections or Each",
    'LazyRows(count: 1) { id in hooks.task {}; if id > 0 { hooks.task {} }; Own(); hooks.task {} }': None,
    'ListBar(.top) { Own(); LazyRows(count: 1) { _ in Own() } }': "Use rows and Each there",
    'let count = hooks.state(0); PushButton("a") { Task.detached { count.value = 1 } }': "main actor-isolated property 'value'",
    'let count = hooks.state(0); ListSection { TextLabel("a").onSelect { Task.detached { count.value = 1 } } }': "main actor-isolated property 'value'",
    'let count = hooks.state(0); PushButton("a") { Task.detached { await MainActor.run { count.value = 1 } } }': None,
    'let _ = Changeset(from: [Day](), to: [Day](), rows: \\.photos)': "add isSectionUnchanged:",
}


class Client(TerminalCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.shared = Path(folder.name)
        cls.url = (cls.shared / "rowan.git").as_uri()
        subprocess.run(["git", "init", "-q", "--bare", "-b", "main", cls.shared / "rowan.git"], check=True)
        subprocess.run(["git", "-C", ROOT, "push", "-q", cls.url, "HEAD:refs/heads/main"], check=True)

    def test_misuse_does_not_compile_and_gets_advice(self):
        screens = [f"struct S{number}: Component {{ func render(_ hooks: Hooks) -> some Component {{ {code} }} }}"
                   for number, code in enumerate(MISUSE)]
        source = self.file("a.swift", PRELUDE + "\n".join(screens))
        command = ["swiftc", "-typecheck", "-swift-version", "6", "-I", PROGRAMS / "Modules", source]
        output = subprocess.run(command, capture_output=True, text=True).stderr
        for line, (code, advice) in enumerate(MISUSE.items(), start=PRELUDE.count("\n") + 1):
            with self.subTest(code):
                errors = re.findall(rf"^\S+a\.swift:{line}:\d+: error: (.*)", output, re.MULTILINE)
                self.assertEqual([advice in error for error in errors], [True] if advice else [], errors)

    def swift(self, *arguments, known_warnings=()):
        """Runs a command in the client package. The clients share their build of Rowan."""
        command = ["swift", *arguments, "--scratch-path", self.shared / "build"]
        result = subprocess.run(command, cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, (result.stdout + result.stderr)[-4000:])
        warnings = set(re.findall(r"^(?![ \d]*\|).*warning:.*", result.stdout + result.stderr, re.MULTILINE))
        places = [re.sub(r".*/Tests/(\S+?):.* non-Sendable .*", r"\1", warning) for warning in warnings]
        self.assertCountEqual(places, known_warnings, warnings)
        return result.stdout

    def test_with_default_isolation_without_it_and_in_swift_5(self):
        self.file("Package.swift", MANIFEST % self.url)
        for target in ("Plain", "Swift5", "Isolated"):
            shutil.copytree(ROOT / "Tests/ManualTests/Examples", self.folder / "Tests" / target)
            self.file(f"Tests/{target}/Native.swift", NATIVE)
        # A known issue: Swift 5 warns where a handler is a named function or a property, and not a closure.
        known = [f"Swift5/{page}Tests.swift" for page in ("Choosing", "Scrolling", "State")]
        self.swift("test", known_warnings=known)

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
        self.file("Package.swift", re.sub(r'.*"(Isolated|Swift5)".*\n', "", MANIFEST % self.url))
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
