import Rowan

/// How a script names a row, a header, a footer or a section.
struct Target: Hashable {
  /// An id that Swift can write, or else a position.
  enum Name: Hashable {
    case number(Int)
    case text(String)
    case position(ItemPath)

    var value: any Hashable {
      switch self {
      case .number(let number): number
      case .text(let text): text
      case .position(let path): path
      }
    }

    var code: String {
      switch self {
      case .number(let number): "\(number)"
      case .text(let text): SwiftLiteral.string(text)
      case .position(let path) where path.isFixed:
        "ItemPath.fixed(\(path.fixedNumber ?? 0))"
      case .position(let path):
        path.rowPath.map { "ItemPath.row(\($0))" }
          ?? "ItemPath.\(path.isHeader ? "header" : "footer")(\(path.section))"
      }
    }
  }

  var name: Name
  /// For a row whose id another section has too.
  var section: Name?
  /// Where it was when the step was chosen.
  let path: ItemPath

  var byPosition: Target { Target(name: .position(path), path: path) }
}

/// One line of a script. ``perform(on:waiting:)`` calls just what ``code(patience:)`` says.
enum Step: Hashable {
  enum ControlAction: Hashable {
    case press, submit, focus, toggle, pick
    case type(String)
    case slide(to: Double)
    case step(by: Int)
  }

  /// With no row, the name alone finds the control.
  case control(ControlAction, name: String?, row: Target?)
  case send(ElementEvent, code: String, control: Int, row: Target)
  case select(Target)
  case perform(String, row: Target)
  case drag(Target, toSection: Target, before: Target?)
  case dragInto(Target, Target)
  case dragSection(Target, before: Target?)
  case advance(by: Double)
  case clearFocus
  case scroll(by: Double)
  case scrollCarousel(Target, by: Double)
  case scrollToIndex(String)
  case resize(width: Double, height: Double)
  case setTextScale(Double)
  case refresh
  case startTasks, runTasks
  case endSleep(Int)

  /// The same step for a list whose ids differ from one copy to the next.
  var byPosition: Step {
    switch self {
    case .control(let action, let name, let row): .control(action, name: name, row: row?.byPosition)
    case .send(let event, let code, let index, let row):
      .send(event, code: code, control: index, row: row.byPosition)
    case .select(let row): .select(row.byPosition)
    case .perform(let title, let row): .perform(title, row: row.byPosition)
    case .drag(let row, let section, let next):
      .drag(row.byPosition, toSection: section.byPosition, before: next?.byPosition)
    case .dragInto(let row, let folder): .dragInto(row.byPosition, folder.byPosition)
    case .dragSection(let section, let next):
      .dragSection(section.byPosition, before: next?.byPosition)
    case .scrollCarousel(let section, let distance):
      .scrollCarousel(section.byPosition, by: distance)
    default: self
    }
  }

  /// - Parameters:
  ///   - list: The list to work.
  ///   - patience: How long to wait for async work.
  ///   - didWait: Called if that work waits for something real.
  @MainActor
  func perform(on list: TestList, patience: Duration, didWait: (Duration) -> Void) async throws {
    switch self {
    case .control(let action, let name, let row):
      try action.perform(on: list, name, row?.name.value, row?.section?.value)
    case .send(let event, _, let index, let row):
      try list.send(event, toControl: index, inRow: row.name.value, inSection: row.section?.value)
    case .select(let row):
      try list.select(row: row.name.value, inSection: row.section?.value)
    case .perform(let title, let row):
      try list.perform(title, inRow: row.name.value, inSection: row.section?.value)
    case .drag(let row, let section, let next):
      try list.drag(
        row: row.name.value, inSection: row.section?.value, toSection: section.name.value,
        before: next?.name.value)
    case .dragInto(let row, let folder):
      try list.drag(
        row: row.name.value, inSection: row.section?.value, into: folder.name.value,
        inSection: folder.section?.value)
    case .dragSection(let section, let next):
      try list.drag(section: section.name.value, before: next?.name.value)
    case .advance(let seconds): try list.advance(by: seconds)
    case .clearFocus: try list.clearFocus()
    case .scroll(let distance): try list.scroll(by: distance)
    case .scrollCarousel(let section, let distance):
      try list.scroll(section: section.name.value, by: distance)
    case .scrollToIndex(let title): try list.scroll(toIndexTitle: title)
    case .resize(let width, let height): try list.resize(width: width, height: height)
    case .setTextScale(let scale): try list.setTextScale(scale)
    case .refresh: try list.update { list.driver.refresh() }
    case .startTasks:
      try await list.startTasks()
    case .runTasks: _ = try await list.runTasks(patience: patience, didWait: didWait)
    case .endSleep(let index):
      _ = try await list.endSleep(index, patience: patience, didWait: didWait)
    }
  }

  /// `patience` is the code of that argument, if it is not the default.
  func code(patience: String?) -> String {
    func call(_ method: String, _ arguments: String?...) -> String {
      "list.\(method)(\(arguments.compactMap { $0 }.joined(separator: ", ")))"
    }
    func place(_ label: String, _ row: Target?) -> String? {
      row.map { "\(label): \($0.name.code)" + ($0.section.map { ", inSection: \($0.code)" } ?? "") }
    }
    let number = SwiftLiteral.number
    let patience = patience.map { "patience: \($0)" }
    switch self {
    case .control(let action, let name, let row):
      let (method, arguments) = action.code(name: name.map(SwiftLiteral.string))
      return "try " + call(method, arguments, place("inRow", row))
    case .send(_, let code, let index, let row):
      return "try " + call("send", code, "toControl: \(index)", place("inRow", row))
    case .select(let row): return "try " + call("select", place("row", row))
    case .perform(let title, let row):
      return "try " + call("perform", SwiftLiteral.string(title), place("inRow", row))
    case .drag(let row, let section, let next):
      let before = next.map { "before: \($0.name.code)" }
      return "try " + call("drag", place("row", row), place("toSection", section), before)
    case .dragInto(let row, let folder):
      return "try " + call("drag", place("row", row), place("into", folder))
    case .dragSection(let section, let next):
      return "try " + call("drag", place("section", section), place("before", next))
    case .advance(let seconds): return "try " + call("advance", "by: \(number(seconds))")
    case .clearFocus: return "try " + call("clearFocus")
    case .scroll(let distance): return "try " + call("scroll", "by: \(number(distance))")
    case .scrollCarousel(let section, let distance):
      return "try " + call("scroll", place("section", section), "by: \(number(distance))")
    case .scrollToIndex(let title):
      return "try " + call("scroll", "toIndexTitle: \(SwiftLiteral.string(title))")
    case .resize(let width, let height):
      return "try " + call("resize", "width: \(number(width))", "height: \(number(height))")
    case .setTextScale(let scale): return "try " + call("setTextScale", number(scale))
    case .refresh: return "try list.update { list.driver.refresh() }"
    case .startTasks: return "try await " + call("startTasks")
    case .runTasks: return "try await " + call("runTasks", patience)
    case .endSleep(let index): return "try await " + call("endSleep", "\(index)", patience)
    }
  }
}

extension Step.ControlAction {
  @MainActor
  fileprivate func perform(
    on list: TestList, _ name: String?, _ row: (any Hashable)?, _ section: (any Hashable)?
  ) throws {
    switch self {
    case .press: try list.press(name ?? "", inRow: row, inSection: section)
    case .submit: try list.submit(name, inRow: row, inSection: section)
    case .focus: try list.focus(name, inRow: row, inSection: section)
    case .toggle: try list.toggle(name, inRow: row, inSection: section)
    case .pick: try list.pick(name ?? "", inRow: row, inSection: section)
    case .type(let text): try list.type(text, into: name, inRow: row, inSection: section)
    case .slide(let value): try list.slide(name, to: value, inRow: row, inSection: section)
    case .step(let count): try list.step(name, by: count, inRow: row, inSection: section)
    }
  }

  fileprivate func code(name: String?) -> (method: String, arguments: String?) {
    let nameFirst = name.map { $0 + ", " } ?? ""
    switch self {
    case .press, .submit, .focus, .toggle, .pick: return ("\(self)", name)
    case .type(let text):
      return ("type", SwiftLiteral.string(text) + (name.map { ", into: \($0)" } ?? ""))
    case .slide(let value): return ("slide", nameFirst + "to: \(SwiftLiteral.number(value))")
    case .step(let count): return ("step", nameFirst + "by: \(count)")
    }
  }
}
