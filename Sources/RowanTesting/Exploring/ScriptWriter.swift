import Rowan

/// Writes runs as Swift that can be pasted in place of the call of `explore`.
///
/// It repeats that call's own code. Where the source is not at hand, as on a device, it says in a
/// comment what to add.
@MainActor
struct ScriptWriter {
  private let arguments: [String: String]
  private let location: String

  init(file: StaticString, filePath: StaticString, line: Int) {
    location = "\(file):\(line)"
    let source = TextFile.read("\(filePath)") ?? ""
    arguments = CallSource(of: "explore", in: source, line: line).arguments
  }

  /// The line that makes the list.
  var opening: [String] {
    guard let factory = arguments[""] else {
      return ["// First make a TestList named list, of a fresh component and of the same size."]
    }
    let options = (arguments["device"] == nil ? ["width", "height", "measurer"] : ["device"])
      .compactMap { label in
        arguments[label].map { "\(label): \($0)" }
      }
    return ["let list = " + Self.call("TestList", options, label: "making", closure: factory)]
  }

  func line(for step: Step) -> String { step.code(patience: arguments["patience"]) }

  /// The script of a failed run. It fails in its last line.
  func script(of run: Run, notes: [String] = []) -> String {
    let message = run.failure?.message ?? ""
    var closing: [String] = []
    switch run.failure?.kind {
    case .check?:
      closing = [
        arguments["checking"].map { "try " + Self.call("list.expect", [], label: nil, closure: $0) }
          ?? "// Then make your check."
      ]
    case .diagnostic?:
      closing = ["try list.expect { $0.diagnostics.isEmpty }"]
    case .fault?, nil:
      if run.steps.isEmpty { closing = ["try list.update()"] }
    }
    return script(notes: [message] + notes, steps: run.steps, closing: closing)
  }

  func script(notes: [String], steps: [Step], closing: [String] = []) -> String {
    let comments = "\(location): \(notes.joined(separator: "\n"))".split(
      whereSeparator: \.isNewline
    )
    .map { "// " + CellText.visible($0) }
    return (comments + opening + steps.map(line) + closing).joined(separator: "\n")
  }

  /// A closure that is written out trails the call, and one that is named is its last argument.
  private static func call(_ name: String, _ arguments: [String], label: String?, closure: String)
    -> String
  {
    guard closure.hasPrefix("{") else {
      let last = (label.map { "\($0): " } ?? "") + closure
      return "\(name)(\((arguments + [last]).joined(separator: ", ")))"
    }
    let list = arguments.isEmpty ? "" : "(\(arguments.joined(separator: ", ")))"
    return "\(name)\(list) \(unindented(closure))"
  }

  /// Takes from each later line of a closure the indentation of its last.
  private static func unindented(_ closure: String) -> String {
    let lines = closure.split(separator: "\n", omittingEmptySubsequences: false)
    let indent = lines[lines.count - 1].prefix { $0 == " " }
    return lines.map { $0.hasPrefix(indent) ? $0.dropFirst(indent.count) : $0 }.joined(
      separator: "\n")
  }
}
