import CGtk
import Testing

@testable import RowanGTK

/// Needs a display, and `GTK_A11Y=test`.
@MainActor @Suite struct CanvasTests {
  struct Trees: Component {
    func render(_ hooks: Hooks) -> some Component {
      let ids = hooks.state(Array(0..<100))
      let chosen = hooks.state(-1)
      ListSection(header: "Trees") {
        LazyRows(ids.value, id: \.self) { id in
          TextLabel("Tree \(id)").selected(id == chosen.value).reorderable()
            .onSelect { chosen.value = id }
            .action("Fell", isDestructive: true) { ids.value.removeAll { $0 == id } }
        }
      }
      .onDrop(of: Int.self) { id, next in
        ids.value.removeAll { $0 == id }
        ids.value.insert(id, at: ids.value.firstIndex { $0 == next } ?? ids.value.count)
      }
    }
  }

  /// A test keeps this itself, since a suite is released off the main actor and a widget must not be.
  @MainActor struct Window {
    let window: CanvasWindow
    let canvas: Canvas

    func close() { gtk_window_destroy(window.window.c()) }

    init() throws {
      window = try #require(CanvasWindow(title: "Test"))
      canvas = Canvas(Trees())
      window.addPage("Trees", canvas)
      gtk_window_present(window.window.c())
      while canvas.cells.cells.count < 5 { drawFrames() }
      gtk_window_set_focus(window.window.c(), nil)
    }

    func drawFrames() {
      var frames = 0
      while frames < 2 || canvas.isMoving {
        let next = frames + 1
        canvas.presenter.driver.flush()
        beforeNextFrame(of: canvas.widget) { _ in frames = next }
        while frames < next { g_main_context_iteration(nil, 1) }
      }
    }

    /// Returns the row whose widget then has GTK's focus.
    func press(_ keys: Int32...) -> SnapshotRow? {
      for key in keys { #expect(canvas.keyboard.press(key)) }
      drawFrames()
      let path = canvas.cells.cells.first { $0.value.window.widget == canvas.focusedWidget }?.key
      return path.flatMap { canvas.presenter.snapshot[$0] }
    }
  }

  @Test func theKeysMoveAmongRowsAndWorkThem() throws {
    let window = try Window()
    defer { window.close() }
    #expect(window.press(GDK_KEY_Down, GDK_KEY_Down)?.texts == ["Tree 1"])
    #expect(window.press(GDK_KEY_Return)?.isSelected == true)
    #expect(window.press(GDK_KEY_Delete)?.texts == ["Tree 2"])
    let moved = window.press(GDK_KEY_m, GDK_KEY_Down, GDK_KEY_Down, GDK_KEY_Return)
    #expect(moved?.texts == ["Tree 2"] && moved?.path == .row([0, 3]))
    #expect(window.press(GDK_KEY_m, GDK_KEY_Up, GDK_KEY_Escape)?.path == .row([0, 3]))
    #expect(window.press(GDK_KEY_End, GDK_KEY_Up)?.texts == ["Tree 98"])
  }

  @Test func aStrokeOnATouchpadKeepsItsAxisAndItsFractionsAndThenCoasts() throws {
    let window = try Window()
    defer { window.close() }
    let (wheel, presenter) = (try #require(window.canvas.wheel), window.canvas.presenter)
    wheel.hover = (200, 150)
    for _ in 0..<400 { wheel.moveFingers(by: (0.125, 0.25)) }
    window.drawFrames()
    #expect(presenter.viewport.y == 100 && !presenter.hasOpenSwipe)
    wheel.liftFingers(at: (0, 1_000))
    window.drawFrames()
    let rest = presenter.viewport.y
    #expect(rest > 300)
    for _ in 0..<40 { wheel.moveFingers(by: (2, 1)) }
    wheel.liftFingers(at: (0, 0))
    window.drawFrames()
    #expect(presenter.viewport.y == rest && presenter.hasOpenSwipe)
  }

  @Test func rowsHaveRolesAndLabelsThroughRecycling() throws {
    let window = try Window()
    defer { window.close() }
    for key in [GDK_KEY_Down, GDK_KEY_End, GDK_KEY_Home] {
      _ = window.press(key)
      for (path, cell) in window.canvas.cells.cells {
        let role = gtk_accessible_get_accessible_role(cell.window.widget.c())
        let text = window.canvas.presenter.snapshot[path]?.texts.first ?? ""
        #expect(
          role == (path.isHeader ? GTK_ACCESSIBLE_ROLE_HEADING : GTK_ACCESSIBLE_ROLE_LIST_ITEM))
        #expect(rowan_has_accessible_label(cell.window.widget.c(), text) != 0)
      }
    }
  }
}
