import RowanTesting

/// A component written in place.
struct Inline<Body: Component>: Component {
  let body: @MainActor (Hooks) -> Body

  init(@ComponentBuilder _ body: @escaping @MainActor (Hooks) -> Body) { self.body = body }

  func render(_ hooks: Hooks) -> some Component { body(hooks) }
}

@MainActor final class Log {
  var lines: [String] = []

  func take() -> [String] {
    defer { lines = [] }
    return lines
  }
}

@Observable final class Box<Value> {
  var value: Value

  init(_ value: Value) { self.value = value }
}

struct Counter: Component, Equatable {
  var name = "count"

  func render(_ hooks: Hooks) -> some Component {
    let count = hooks.state(0)
    PushButton("\(name) \(count.value)") { count.value += 1 }
  }
}

@MainActor func diff(_ old: some Component, _ new: some Component) -> String {
  Changeset(from: ListSnapshot(old), to: ListSnapshot(new)).description
}

@MainActor func numbered(_ ids: some Collection<Int>, text: (Int) -> String = { "row \($0)" })
  -> some Component
{
  Each(ids, id: \.self) { TextLabel(text($0)) }
}

extension Frame {
  init(_ x: Double, _ y: Double, _ width: Double, _ height: Double) {
    self.init(x: x, y: y, width: width, height: height)
  }
}

extension ListDrag {
  /// For the drag of a row.
  var path: RowPath { item.rowPath! }
}
