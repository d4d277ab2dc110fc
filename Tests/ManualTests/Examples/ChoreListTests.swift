import RowanTesting
import Testing

@MainActor @Test func completingAChoreMovesIt() throws {
  let chores = [Chore(id: 1, title: "Sweep"), Chore(id: 2, title: "Mop")]
  let list = TestList(ChoreList(initial: chores), width: 40)
  try list.press("Done", inRow: 2)
  try list.expectEdits(
    """
    move 2 from open to done
    update 2
    """)
}
