import Rowan
import RowanTesting
import Testing

/// Listable's "Itemization Editor", "Multi-Select" and "Manual Selection Management".
private struct PotOrder: Component {
  func render(_ hooks: Hooks) -> some Component {
    let size = hooks.state(String?.none)
    let extras = hooks.state(Set<String>())
    ListBar(.top) { PushButton("Clear size") { size.value = nil } }
    ListSection("size", header: size.value ?? "Choose a size", layout: .grid(columns: 2)) {
      Each(["Small", "Medium", "Large"], id: \.self) { name in
        TextLabel(name).selected(name == size.value).onSelect { size.value = name }
      }
    }
    ListSection("extras", footer: "\(extras.value.count) extras", layout: .grid(columns: 2)) {
      Each(["Saucer", "Soil", "Stake"], id: \.self) { name in
        TextLabel(name)
          .selected(extras.value.contains(name))
          .onSelect { extras.value.formSymmetricDifference([name]) }
      }
    }
  }
}

/// Listable's "Invoices Payment Schedule".
private struct Instalments: Component {
  func render(_ hooks: Hooks) -> some Component {
    let hasDeposit = hooks.state(false)
    let isSplit = hooks.state(false)
    let unit = hooks.state(0)
    let deposit = hooks.state("10")
    ListSection("terms") {
      Row {
        TextLabel("Deposit").grow()
        Switch(isOn: hasDeposit.value) { hasDeposit.value = $0 }
      }
      Row {
        TextLabel("Split").grow()
        Switch(isOn: isSplit.value) { isSplit.value = $0 }
      }
    }
    if hasDeposit.value {
      ListSection("deposit", header: "Due now") {
        Segments(["Percent", "Euros"], selection: unit.value) { unit.value = $0 }
        TextInput("Amount", text: deposit.value) { deposit.value = $0 }.keyboard(.decimal)
      }
    }
    if isSplit.value {
      ListSection("split", header: "Due later") {
        Each(["May", "June"], id: \.self) { TextLabel("Half in \($0)") }
      }
    }
  }
}

/// Listable's two "Keyboard Inset" demos and "Occlusion Insets", and Epoxy's "Text Field".
private struct Labels: Component {
  func render(_ hooks: Hooks) -> some Component {
    let isShown = hooks.state(true)
    let title = hooks.state("")
    ListBar(.top) { TextInput("Title", text: title.value) { title.value = $0 } }
    LazyRows(count: isShown.value ? 20 : 0) { number in
      let text = hooks.state("")
      TextInput("Label \(number)", text: text.value) { text.value = $0 }.returnKey(.next)
    }
    ListBar(.bottom) {
      Row {
        PushButton("Done") { hooks.focus.clear() }
        PushButton(isShown.value ? "Hide" : "Show") { isShown.value.toggle() }
      }
    }
  }
}

/// Epoxy's "Product Detail Page" and "Bottom button".
private struct ProductPage: Component {
  let buy: @MainActor () -> Void

  func render(_ hooks: Hooks) -> some Component {
    Picture(loading: "spade.png", placeholder: "photo", fallback: "Photo").width(.fill).height(10)
    TextLabel("Border spade").textRole(.title)
    TextLabel(String(repeating: "It digs. ", count: 20))
    ListBar(.bottom) { PushButton("Buy") { buy() } }
  }
}

@MainActor @Suite struct FormTests {
  @Test func oneSizeAndManyExtrasAreSelected() async throws {
    let list = show(PotOrder())
    for name in ["Small", "Large", "Soil", "Stake"] {
      try list.select(row: name)
    }
    #expect(list.visibleRows.filter(\.isSelected).flatMap(\.texts) == ["Large", "Soil", "Stake"])
    try list.press("Clear size")
    #expect(try !list.row("Large").isSelected)
    try await explore {
      PotOrder()
    } checking: { list in
      try ["Small", "Medium", "Large"].filter { try list.row($0).isSelected }.count <= 1
    }
  }

  @Test func aSwitchBringsItsSection() async throws {
    let list = show(Instalments())
    try list.toggle("Split")
    try list.toggle("Deposit")
    #expect(list.visibleTexts.suffix(3) == ["10", "Half in May", "Half in June"])
    try list.toggle("Split")
    #expect(!list.text.contains("Due later"))
    try await explore { Instalments() }
  }

  @Test func theNextFieldComesClearOfTheKeyboardAndTheBar() async throws {
    let list = show(Labels())
    try list.resize(width: 40, height: 6)
    try list.focus("Label 3")
    try list.submit("Label 3")
    #expect(list.focusedField == "Label 4")
    #expect(try list.frame(ofRow: 4).maxY == list.viewport.maxY)
    try list.press("Done")
    #expect(list.focusedField == nil)
    try await explore { Labels() }
  }

  @Test func thePageScrollsAboveItsButton() async throws {
    var purchases = 0
    let list = show(ProductPage { purchases += 1 })
    try list.scroll(by: 100)
    #expect(list.viewport.height == 11)
    #expect(list.viewport.maxY == list.contentHeight)
    try list.press("Buy")
    #expect(purchases == 1)
    try await explore { ProductPage {} }
  }
}
