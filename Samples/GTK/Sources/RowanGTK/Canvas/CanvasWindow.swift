import CGtk
import Rowan

/// A window with a side bar of pages, each a canvas, and switches for the dark appearance and for large text.
@MainActor
public final class CanvasWindow {
  private static let sheet: String = """
    stacksidebar row { margin: 2px 8px; padding: 2px 6px; border-radius: 8px; }
    stacksidebar row:selected { background: alpha(@theme_selected_bg_color, 0.2); color: @theme_fg_color; font-weight: 600; }
    stacksidebar list { background: none; padding-top: 6px; }
    stacksidebar list > row { border: none; }
    headerbar { background: @theme_bg_color; box-shadow: none; }
    scrollbar.overlay-indicator { background: none; }
    """

  let window: Object
  private let stack: Object
  private let darkSwitch: Object
  private let largeSwitch: Object
  private var pages: [(title: String, canvas: Canvas)] = []

  /// Starts GTK and makes a window, or returns nil if there is no display.
  public init?(title: String) {
    guard gtk_init_check() != 0 else { return nil }
    window = Object(gtk_window_new())
    stack = Object(gtk_stack_new())
    darkSwitch = Object(gtk_toggle_button_new())
    largeSwitch = Object(gtk_toggle_button_new_with_label("Aa"))
    Styles.add(Self.sheet)
    gtk_window_set_title(window.c(), title)
    gtk_window_set_default_size(window.c(), 900, 640)

    let bar = Object(gtk_header_bar_new())
    gtk_button_set_icon_name(darkSwitch.c(), "weather-clear-night-symbolic")
    gtk_widget_set_tooltip_text(darkSwitch.c(), "Dark")
    darkSwitch.on("toggled") { [weak self] _ in self?.applyAppearance() }
    gtk_header_bar_pack_end(bar.c(), darkSwitch.c())
    gtk_widget_set_tooltip_text(largeSwitch.c(), "Large text")
    largeSwitch.on("toggled") { [largeSwitch, usual = Styles.textScale] _ in
      Styles.textScale = usual * (gtk_toggle_button_get_active(largeSwitch.c()) != 0 ? 2 : 1)
    }
    gtk_header_bar_pack_end(bar.c(), largeSwitch.c())
    gtk_window_set_titlebar(window.c(), bar.c())

    let sideBar = Object(gtk_stack_sidebar_new())
    gtk_stack_sidebar_set_stack(sideBar.c(), stack.c())
    gtk_widget_set_size_request(sideBar.c(), 170, -1)
    gtk_widget_set_hexpand(stack.c(), 1)
    let body = Object(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0))
    for child in [sideBar, stack] { gtk_box_append(body.c(), child.c()) }
    gtk_window_set_child(window.c(), body.c())

    let keys = Object(gtk_event_controller_key_new())
    keys.onKey { [weak self] in self?.shownCanvas?.keyboard.press($0) ?? false }
    gtk_widget_add_controller(window.c(), keys.c())
  }

  /// Whether the window has the dark appearance.
  public var isDark: Bool {
    get { Styles.isDark }
    set { gtk_toggle_button_set_active(darkSwitch.c(), newValue.c) }
  }

  /// Whether text is twice as large as the desktop has it.
  public var hasLargeText: Bool {
    get { gtk_toggle_button_get_active(largeSwitch.c()) != 0 }
    set { gtk_toggle_button_set_active(largeSwitch.c(), newValue.c) }
  }

  /// Adds a page. The first is the one that the window opens on.
  public func addPage(_ title: String, _ canvas: Canvas) {
    pages.append((title, canvas))
    gtk_stack_add_titled(stack.c(), canvas.widget.c(), title, title)
  }

  /// Goes to a page. Returns false if there is none with that title, in any case of letters.
  public func showPage(_ title: String) -> Bool {
    guard let page = pages.first(where: { $0.title.lowercased() == title.lowercased() }) else {
      return false
    }
    gtk_stack_set_visible_child(stack.c(), page.canvas.widget.c())
    return true
  }

  /// The text of each widget of the page that shows, and where GTK has really put it in the window.
  public var shownTexts: [(text: String, frame: Frame)] {
    shownCanvas?.shownTexts(in: window) ?? []
  }

  /// Shows the window, and runs GTK until it closes. Call it from a synchronous `main`.
  ///
  /// - Parameter afterFrame: Called each time that the window has been drawn.
  public func run(afterFrame: @escaping @MainActor () -> Void = {}) {
    gtk_window_present(window.c())
    Object(gtk_widget_get_frame_clock(window.c())).on("after-paint") { _ in afterFrame() }
    runMainLoop(until: window)
  }

  private var shownCanvas: Canvas? {
    let shown = gtk_stack_get_visible_child(stack.c()).map { Object($0) }
    return pages.first { $0.canvas.widget == shown }?.canvas
  }

  private func applyAppearance() {
    Styles.isDark = gtk_toggle_button_get_active(darkSwitch.c()) != 0
    for page in pages { page.canvas.bindAgain() }
  }
}
