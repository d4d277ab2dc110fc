"""Pastes what an exploration reports into a program, and checks that it compiles and fails."""
import subprocess

from support import PROGRAMS, Case

SCREEN = """import Foundation
import RowanTesting
enum Tag { case first }
struct Notes: Component {
  func render(_ hooks: Hooks) -> some Component {
    let (notes, answer) = (hooks.state([1, 2].map { _ in UUID() }), hooks.state(""))
    let isMoved = hooks.state(false)
    TextInput("Say \\"hello\\"", text: "") { text in
      Task {
        try await ListClock.sleep(for: .seconds(1))
        if isMoved.value, text.contains("<") { answer.value = "WRONG" }
      }
    }
    ListSection(Tag.first) { Each(notes.value, id: \\.self) { _ in TextLabel(answer.value).reorderable() } }
      .onDrop(of: UUID.self) { _, _ in isMoved.value = true }
  }
}
struct Trap: Component {
  func render(_ hooks: Hooks) -> some Component {
    let names = hooks.state(["a", "b"])
    PushButton("Pop") { names.value.removeLast() }
  }
}
"""

EXPLORE = """
if CommandLine.arguments.count > 1 { try await TestList.explore(log: CommandLine.arguments[1]) { Trap() } }
do {
  try await TestList.explore(steps: 20_000, width: 40) { Notes() } checking: { !$0.text.contains("WRONG") }
} catch { print(error) }
"""


class Explore(Case):
    def build(self, name, code):
        objects = [line for line in (PROGRAMS / "list-diff.product/Objects.LinkFileList").read_text().split() if "/Rowan" in line]
        (self.folder / name).mkdir()
        source = self.file(f"{name}/main.swift", SCREEN + code)
        command = ["swiftc", "-swift-version", "6", "-I", PROGRAMS / "Modules", source, *objects, "-o", self.folder / name / "run"]
        result = subprocess.run(command, capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, code + result.stderr)
        return lambda *arguments: subprocess.run(
            [self.folder / name / "run", *arguments], capture_output=True, text=True, env={"SWIFT_BACKTRACE": "enable=no"})

    def test_a_script_is_the_same_in_any_process_and_fails_when_pasted(self):
        explore = self.build("explore", EXPLORE)
        script = explore().stdout
        self.assertEqual(script, explore().stdout)
        self.assertEqual(script.count("\ntry "), 5, script)

        self.assertNotEqual(explore(self.folder / "log").returncode, 0)
        trap = (self.folder / "log").read_text()
        self.assertEqual(trap.count('press("Pop"'), 3)

        pasted = self.build("pasted", "do {\n%s} catch { print(error); fflush(nil) }\n%s" % (script, trap))()
        self.assertIn("The check does not hold", pasted.stdout)
        self.assertLess(pasted.returncode, 0)
