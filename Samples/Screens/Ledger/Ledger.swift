import Rowan

/// Ten million rows, of which only a screenful is ever built.
public struct Ledger: Component {
  private let count: Int

  /// Creates the screen.
  public init(count: Int = 10_000_000) {
    self.count = count
  }

  /// Renders the screen.
  public func render(_ hooks: Hooks) -> some Component {
    let theme = hooks.theme
    ListSection("trees") {
      LazyRows(count: count) { index in
        let isChecked = hooks.state(false)
        let plant = Plant.all[index % Plant.all.count]
        Row(wrap: hooks.isTextLarge ? .wrap : .noWrap) {
          TextLabel("\(index + 1)").font(family: .monospaced).foreground(.secondary)
            .lineAlignment(.trailing).width(.scaled(theme.size(cells: 8, points: 84)))
          TextLabel("\(plant.symbol) \(plant.name)").grow()
          TextLabel("\(1 + index * 7 % 29) m").foreground(.secondary)
          Switch(isOn: isChecked.value) { isChecked.value = $0 }.accessibilityLabel("Checked")
        }
      }
    }
    .header {
      Row(wrap: hooks.isTextLarge ? .wrap : .noWrap) {
        TextLabel("\(count) trees").textRole(.title).bold().grow()
        PushButton(hooks.isTextLarge ? "Middle" : "Go to the middle") {
          hooks.scroller.scroll(to: count / 2, at: .center, animated: true)
        }
      }
    }
    .stickyHeader()
    .separators(inset: theme.size(cells: 9, points: 110))
  }
}
