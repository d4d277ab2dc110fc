import CGtk
import Rowan

/// A recycled row, header or footer of a canvas.
///
///     window: the part that shows
///       buttons that a swipe has revealed
///       content: the background and the elements, which a swipe pushes aside
@MainActor
final class CanvasCell {
  private struct Parts {
    let backdrop: Object
    let control: Object
  }

  let role: GtkAccessibleRole
  let window: Pane
  /// The size that its elements were placed for. Nil if they must be bound again.
  var boundSize: Dimensions?
  private let content: Pane = Pane()
  private let views: ElementViews<Parts> = ElementViews()
  private var buttons: [(button: PresentedItem.Button, widget: Object)] = []
  private var spareButtons: [RowAction: Object] = [:]

  init(role: GtkAccessibleRole) {
    self.role = role
    window = Pane(clips: true, role: role)
    window.widget.setClass("item", true)
  }

  static func role(of row: SnapshotRow) -> GtkAccessibleRole {
    guard !row.accessibility.isHeader else { return GTK_ACCESSIBLE_ROLE_HEADING }
    return row.path.rowPath == nil ? GTK_ACCESSIBLE_ROLE_GROUP : GTK_ACCESSIBLE_ROLE_LIST_ITEM
  }

  func show(_ item: PresentedItem, presenter: ListPresenter, widgets: Widgets) {
    let isLeaving = item.leavingID != nil
    if boundSize != item.contentSize {
      bind(
        item.row, size: item.contentSize, driver: isLeaving ? nil : presenter.driver,
        widgets: widgets)
    }
    paint(item, isDragged: item.isLifted || presenter.driver.drag?.item == item.row.path)
    gtk_widget_set_can_target(window.widget.c(), (!isLeaving).c)
    gtk_widget_set_can_focus(window.widget.c(), (!isLeaving).c)
    // A row that would be dropped into must show through the one that is held over it.
    let isOverTarget = item.isLifted && presenter.driver.drag?.target != nil
    gtk_widget_set_opacity(window.widget.c(), isOverTarget ? 0.6 : item.opacity)
    let size = item.frame
    let left = item.frame.x - item.visibleFrame.x
    window.arrange {
      buttons = item.buttons.map { ($0, widget(for: $0.action, presenter: presenter)) }
      for (button, widget) in buttons { window.place(widget, at: button.frame.moved(x: left)) }
      window.place(
        content.widget,
        at: Frame(x: left + item.swipeOffset, y: 0, width: size.width, height: size.height))
    }
    if let field = views.focusedView { Fields.focus(field.control) }
  }

  /// Whether a widget is this cell, or is in it.
  func holds(_ widget: Object) -> Bool {
    widget == window.widget || gtk_widget_is_ancestor(widget.c(), window.widget.c()) != 0
  }

  /// The widgets that show text, and those of the buttons.
  var shownWidgets: [Object] {
    content.widget.children.filter { gtk_widget_get_visible($0.c()) != 0 }
      + buttons.flatMap(\.widget.children[0].children)
  }

  private func bind(_ row: SnapshotRow, size: Dimensions, driver: ListDriver?, widgets: Widgets) {
    boundSize = size
    let spoken = driver?.accessibility(of: row) ?? row.accessibility
    window.widget.setAccessibleLabel(spoken.label)
    window.widget.setAccessibleDescription(value: spoken.value, hint: spoken.hint)
    window.widget.setAccessibleState(GTK_ACCESSIBLE_STATE_SELECTED, spoken.isSelected)
    window.widget.setAccessibleState(GTK_ACCESSIBLE_STATE_EXPANDED, spoken.isExpanded)
    let layout = RowLayout(row, width: size.width, height: size.height, measurer: widgets)
    content.arrange {
      views.show(row, elements: layout.elements, driver: driver) { element, send in
        Parts(
          backdrop: Self.makeBackdrop(for: element, send: send),
          control: widgets.make(element, send: send))
      } update: { parts, placed in
        let style = placed.element.style
        if style.background != nil || style.border != nil || style.isTappable {
          let border = style.border.map {
            "box-shadow: inset 0 0 0 \(style.borderWidth)px \(Styles.colour($0));"
          }
          Styles.set(
            Styles.fill(style.background, radius: style.cornerRadius) + (border ?? ""),
            on: parts.backdrop)
          content.place(parts.backdrop, at: placed.frame)
        }
        if style.isTappable {
          gtk_widget_set_sensitive(parts.backdrop.c(), style.isEnabled.c)
          parts.backdrop.setAccessibleLabel(placed.element.spokenName)
        }
        // A click on anything else must reach a button that lies behind it.
        let hasLinks = placed.element.values.runs.contains { $0.link != nil }
        gtk_widget_set_can_target(
          parts.control.c(), (hasLinks || placed.element.isControl && !style.isTappable).c)
        widgets.update(parts.control, to: placed.element, in: row)
        parts.control.setAccessibleLabel(style.accessibilityLabel)
        content.place(parts.control, at: placed.contentFrame)
        let spoken = style.isTappable ? parts.backdrop : parts.control
        spoken.setAccessibleDescription(
          value: style.accessibilityValue, hint: style.accessibilityHint)
        spoken.setAccessibleState(GTK_ACCESSIBLE_STATE_HIDDEN, style.isAccessibilityHidden)
      } hide: { _ in
      }
    }
  }

  /// The box of an element that has an `onTap` is a button, which takes clicks and keys alike.
  private static func makeBackdrop(
    for element: ResolvedElement, send: @escaping ElementViews<Parts>.Send
  ) -> Object {
    guard element.style.isTappable else {
      let box = Object(g_object_ref_sink(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0)))
      gtk_widget_set_can_target(box.c(), 0)
      return box
    }
    let button = Object(g_object_ref_sink(gtk_button_new()))
    button.setClass("tap", true)
    gtk_widget_set_focus_on_click(button.c(), 0)
    button.on("clicked") { _ in send(.press) }
    return button
  }

  private func paint(_ item: PresentedItem, isDragged: Bool) {
    let radius = item.background?.cornerRadius ?? 0
    let hidesOthers = item.isSticky || isDragged || item.swipeOffset != 0
    var look = Styles.fill(
      item.background?.tint ?? (hidesOthers ? Styles.page : nil), radius: radius)
    if item.row.isSelected {
      look += "background-image: image(\(Styles.colour(.accent.opacity(0.14))));"
    }
    if item.isDropTarget {
      look += "background-image: image(\(Styles.colour(.accent.opacity(0.2))));"
      look += "box-shadow: inset 0 0 0 2px \(Styles.colour(.accent));"
    }
    Styles.set(look, on: content.widget)
    content.widget.setClass("selectable", item.row.isSelectable)
    let shadow = isDragged ? "box-shadow: 0 6px 18px #00000059;" : ""
    Styles.set(Styles.fill(nil, radius: shadow.isEmpty ? 0 : radius) + shadow, on: window.widget)
  }

  private func widget(for action: RowAction, presenter: ListPresenter) -> Object {
    let widget = spareButtons[action] ?? makeButton(for: action, presenter: presenter)
    spareButtons[action] = widget
    Styles.set(Styles.fill(action.tint ?? (action.isDestructive ? .red : .secondary)), on: widget)
    return widget
  }

  private func makeButton(for action: RowAction, presenter: ListPresenter) -> Object {
    let label = Object(gtk_box_new(GTK_ORIENTATION_VERTICAL, 4))
    gtk_widget_set_valign(label.c(), GTK_ALIGN_CENTER)
    if let icon = action.symbol.flatMap({ Icons.name(for: $0) }) {
      gtk_box_append(label.c(), gtk_image_new_from_icon_name(icon))
    }
    let title = Object(gtk_label_new(action.title))
    gtk_label_set_ellipsize(title.c(), PANGO_ELLIPSIZE_END)
    gtk_box_append(label.c(), title.c())
    let widget = Object(gtk_button_new())
    widget.setClass("swipe-action", true)
    gtk_button_set_child(widget.c(), label.c())
    widget.on("clicked") { [weak self, weak presenter] _ in
      if let button = self?.buttons.first(where: { $0.button.action == action })?.button {
        presenter?.press(button)
      }
    }
    return widget
  }
}

extension Frame {
  func moved(x: Double = 0, y: Double = 0) -> Frame {
    Frame(x: self.x + x, y: self.y + y, width: width, height: height)
  }
}
