import CGtk
import Rowan

/// A text input is an entry, and a text area is a text view with a label over it for its placeholder.
@MainActor
enum Fields {
  /// The space inside a text area, at each side.
  static let margin: Dimensions = Dimensions(width: 9, height: 7)

  static func make(isMultiline: Bool, send: @escaping ElementViews<Object>.Send) -> Object {
    let widget = isMultiline ? makeArea(send: send) : makeEntry(send: send)
    reportFocus(of: widget, send: send)
    return widget
  }

  static func reportFocus(of widget: Object, send: @escaping ElementViews<Object>.Send) {
    let focus = Object(gtk_event_controller_focus_new())
    focus.on("enter") { _ in send(.focus(true)) }
    focus.on("leave") { _ in send(.focus(false)) }
    gtk_widget_add_controller(widget.c(), focus.c())
  }

  private static func makeEntry(send: @escaping ElementViews<Object>.Send) -> Object {
    let entry = Object(gtk_entry_new())
    entry.on("changed") { _ in send(.text(entry.text ?? "")) }
    entry.on("activate") { _ in send(.submit) }
    gtk_editable_set_width_chars(entry.c(), 2)
    gtk_editable_set_max_width_chars(entry.c(), 16)
    return entry
  }

  private static func makeArea(send: @escaping ElementViews<Object>.Send) -> Object {
    let view = Object(gtk_text_view_new())
    gtk_text_view_set_wrap_mode(view.c(), GTK_WRAP_WORD_CHAR)
    gtk_text_view_set_accepts_tab(view.c(), 0)
    Object(gtk_text_view_get_buffer(view.c())).on("changed") { _ in send(.text(text(in: view))) }
    let scroller = Object(gtk_scrolled_window_new())
    gtk_scrolled_window_set_policy(scroller.c(), GTK_POLICY_EXTERNAL, GTK_POLICY_EXTERNAL)
    gtk_scrolled_window_set_child(scroller.c(), view.c())

    let placeholder = Object(gtk_label_new(nil))
    placeholder.setClass("dim-label", true)
    gtk_label_set_ellipsize(placeholder.c(), PANGO_ELLIPSIZE_END)
    gtk_widget_set_halign(placeholder.c(), GTK_ALIGN_START)
    gtk_widget_set_can_target(placeholder.c(), 0)
    let area = Object(gtk_overlay_new())
    area.setClass("text-area", true)
    gtk_overlay_set_child(area.c(), scroller.c())
    gtk_overlay_add_overlay(area.c(), placeholder.c())

    // The text view does not reach into the padding.
    let press = Object(gtk_gesture_drag_new())
    press.onPoint("drag-begin") { _ in gtk_widget_grab_focus(view.c()) }
    gtk_widget_add_controller(area.c(), press.c())
    return area
  }

  private static func textView(in area: Object) -> Object {
    Object(gtk_scrolled_window_get_child(area.children[0].c()))
  }

  private static func text(in view: Object) -> String {
    let buffer = gtk_text_view_get_buffer(view.c())
    var (start, end) = (GtkTextIter(), GtkTextIter())
    gtk_text_buffer_get_bounds(buffer, &start, &end)
    guard let text = gtk_text_buffer_get_text(buffer, &start, &end, 1) else { return "" }
    defer { g_free(text) }
    return String(cString: text)
  }

  /// Setting the same text again would move the cursor, so that is left alone.
  static func update(_ widget: Object, to element: ResolvedElement) {
    let values = element.values
    let purposes: [KeyboardKind: GtkInputPurpose] = [
      .email: GTK_INPUT_PURPOSE_EMAIL, .url: GTK_INPUT_PURPOSE_URL, .phone: GTK_INPUT_PURPOSE_PHONE,
      .number: GTK_INPUT_PURPOSE_DIGITS, .decimal: GTK_INPUT_PURPOSE_NUMBER,
    ]
    let contents: [TextContent?: GtkInputPurpose] = [
      .name: GTK_INPUT_PURPOSE_NAME, .givenName: GTK_INPUT_PURPOSE_NAME,
      .familyName: GTK_INPUT_PURPOSE_NAME, .password: GTK_INPUT_PURPOSE_PASSWORD,
      .newPassword: GTK_INPUT_PURPOSE_PASSWORD,
    ]
    let purpose =
      purposes[element.style.keyboard] ?? contents[element.style.textContent]
      ?? GTK_INPUT_PURPOSE_FREE_FORM
    if element.kind == .textArea {
      let view = textView(in: widget)
      if text(in: view) != values.text {
        gtk_text_buffer_set_text(gtk_text_view_get_buffer(view.c()), values.text, -1)
      }
      gtk_text_view_set_input_purpose(view.c(), purpose)
      gtk_label_set_text(widget.children[1].c(), values.text.isEmpty ? values.placeholder : "")
    } else {
      if widget.text != values.text { gtk_editable_set_text(widget.c(), values.text) }
      gtk_entry_set_placeholder_text(widget.c(), values.placeholder)
      gtk_entry_set_visibility(widget.c(), (!values.isSecure).c)
      gtk_entry_set_input_purpose(widget.c(), purpose)
    }
  }

  static func focus(_ widget: Object) {
    let window = gtk_widget_get_root(widget.c())
    if let focused = window.flatMap({ gtk_root_get_focus($0) }),
      gtk_widget_is_ancestor(focused, widget.c()) != 0
    {
      return
    }
    if widget.isA(gtk_entry_get_type()) {
      gtk_widget_grab_focus(widget.c())
    } else {
      gtk_widget_child_focus(widget.c(), GTK_DIR_TAB_FORWARD)
    }
  }
}
