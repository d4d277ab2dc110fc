import RowanTesting
import Testing

/// A helper's state starts as its caller's name, so a call that gets another's state shows two names.
@MainActor @Suite struct HelperHookTests {
  let made = Log()

  func text(_ name: String, _ hooks: Hooks) -> String {
    func initial() -> String {
      made.lines.append(name)
      return name
    }
    return "\(name)=\(hooks.state(initial()).value)"
  }

  func label(_ name: String, _ hooks: Hooks) -> TextLabel { TextLabel(text(name, hooks)) }

  @ComponentBuilder func nested(_ isOn: Bool) -> some Component { if isOn { Filler() } }

  /// Goes from every setting of three flags to every other.
  func check(@ComponentBuilder _ content: @escaping ([Bool], Hooks) -> some Component) throws {
    let settings = (0..<8).map { number in (0..<3).map { number >> $0 & 1 == 1 } }
    for old in settings {
      for new in settings {
        let flags = Box(old)
        let list = TestList(Inline { content(flags.value, $0) })
        func names() -> [[String]] {
          list.visibleRows.flatMap(\.texts).map { $0.split(separator: "=").map(String.init) }
        }
        let before = names().map { $0[0] }
        _ = made.take()
        try list.update { flags.value = new }
        #expect(names().allSatisfy { $0[0] == $0[1] }, "\(old) to \(new): \(names())")
        #expect(Set(made.take()).isDisjoint(with: before), "\(old) to \(new)")
      }
    }
  }

  @Test func callsInStatements() throws {
    try check { flags, hooks in
      if flags[0] { label("a", hooks) }
      if flags[1] { label("b", hooks) } else { label("c", hooks) }
      ListSection("s") {
        if flags[2] { label("d", hooks) }
        label("e", hooks)
      }
      label("f", hooks)
    }
  }

  @Test func callsInDeclarations() throws {
    try check { flags, hooks in
      if flags[0] {
        let first = text("a", hooks)
        TextLabel(first)
        if flags[1] {
          let second = text("b", hooks)
          TextLabel(second)
        }
      }
      let extra = flags[2] ? nested(flags[1]) : nil
      let last = text("c", hooks)
      extra
      TextLabel(last)
    }
  }

  @Test func callsInsideARow() throws {
    try check { flags, hooks in
      Row {
        if flags[0] { label("a", hooks) }
        for index in 0..<(flags[1] ? 3 : 0) { label("b\(index)", hooks) }
        switch flags[2] {
        case true: label("c", hooks)
        case false: label("d", hooks)
        }
        let last = text("e", hooks)
        TextLabel(last)
      }
    }
  }

  enum Loop: CaseIterable { case statements, declarations, map, lazyRow, header }

  @ComponentBuilder func fields(_ names: [String], in loop: Loop, _ hooks: Hooks) -> some Component
  {
    switch loop {
    case .statements: Row { for name in names { label(name, hooks) } }
    case .declarations:
      Row {
        for name in names {
          let text = text(name, hooks)
          TextLabel(text)
        }
      }
    case .map: Each(names.map { text($0, hooks) }, id: \.self) { TextLabel($0) }
    case .lazyRow: LazyRows(count: 1) { _ in Row { for name in names { label(name, hooks) } } }
    case .header: ListSection {}.header { for name in names { label(name, hooks) } }
    }
  }

  @Test(arguments: Loop.allCases, [["b"], ["b", "c"], ["z", "a", "b", "c"]])
  func callsFromOnePlaceStartAfreshIfTheirNumberChanges(loop: Loop, new: [String]) throws {
    let names = Box(["a", "b", "c"])
    let list = TestList(
      Inline { hooks in
        TextLabel(text("other", hooks))
        fields(names.value, in: loop, hooks)
      })
    _ = made.take()
    try list.update { names.value = new }
    let shown = list.snapshot.sections.flatMap(\.items).flatMap(\.texts)
    #expect(shown == (["other"] + new).map { "\($0)=\($0)" } && !made.take().contains("other"))
    #expect(list.diagnostics.map(\.kind) == [.staleState])
  }

  @Test func aRenderThatHadTheWrongHooksStartsNothing() throws {
    let names = Box(["a", "b"])
    let started = Log()
    let list = TestList(
      Inline { hooks in
        let _ = names.value.map { name in
          let own = hooks.state(name).value
          hooks.effect(id: name) { started.lines.append("\(name)=\(own)") }
        }
      })
    try list.update { names.value = ["b"] }
    #expect(started.lines == ["a=a", "b=b", "b=b"])
  }

  @Test func aLoopMayReadTheEnvironmentAnyNumberOfTimes() throws {
    let count = Box(1)
    let list = TestList(
      Inline { hooks in
        Row { for _ in 0..<count.value { TextLabel(hooks.environment(String.self) ?? "") } }
      }.environment("x"))
    try list.update { count.value = 2 }
    #expect(list.text == "  x x" && list.diagnostics.isEmpty)
  }

  @Test func callsInALazyRowAndInAnEach() throws {
    try check { flags, hooks in
      if flags[0] { label("a", hooks) }
      Each(flags[2] ? [1, 2] : [2], id: \.self) { id in
        if flags[1] { label("b\(id)", hooks) }
        label("c\(id)", hooks)
      }
      LazyRows(count: 2) { index in
        Row {
          if flags[1] { label("d\(index)", hooks) }
          label("e\(index)", hooks)
        }
      }
    }
  }
}
