/// The spinners of a screen, which all turn together.
struct SpinnerFrames {
  private static let frames: [String] = ["⠋", "⠙", "⠹", "⠸", "⠼", "⠴", "⠦", "⠧", "⠇", "⠏"]

  /// Whether any has been drawn since the last turn. If not, nothing need turn them.
  private(set) var isShown: Bool = false
  private var index: Int = 0

  mutating func draw() -> String {
    isShown = true
    return Self.frames[index]
  }

  mutating func turn() {
    isShown = false
    index = (index + 1) % Self.frames.count
  }
}
