extension Value {
  /// The value at a path such as `name.common` or `tags.0`. A field that really has such a name wins.
  public func value(at path: Substring) -> Value? {
    if let whole = member(path) { return whole }
    for dot in path.indices.reversed() where path[dot] == "." {
      if let found = member(path[..<dot])?.value(at: path[dot...].dropFirst()) { return found }
    }
    return nil
  }

  /// Whether there is a value at a path, which may leave out the positions in arrays.
  func hasField(at path: Substring) -> Bool {
    guard member(path) == nil else { return true }
    let dots = path.indices.filter { path[$0] == "." }
    return dots.contains { member(path[..<$0])?.hasField(at: path[$0...].dropFirst()) == true }
      || kind == .array && members.contains { $0.hasField(at: path) }
  }

  private func member(_ name: Substring) -> Value? {
    guard kind == .array else { return self[name] }
    return Int(name).flatMap { $0 < 0 ? nil : members.dropFirst($0).first }
  }

}
