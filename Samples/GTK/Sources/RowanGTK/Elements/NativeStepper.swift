import CGtk
import Rowan

/// Stands in for the view of a native control: its plain text, between buttons that step its value.
@MainActor
final class NativeStepper {
  let widget: Object = Object(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8))
  private let label: Object = Object(gtk_label_new(nil))
  private var buttons: [(steps: Int, widget: Object)] = []
  private var element: ResolvedElement?

  init(send: @escaping ElementViews<Object>.Send) {
    buttons = [(-1, "go-previous-symbolic"), (1, "go-next-symbolic")].map { steps, icon in
      let button = Object(gtk_button_new_from_icon_name(icon))
      button.on("clicked") { [weak self] _ in self?.element?.event(after: steps).map { send($0) } }
      return (steps, button)
    }
    for part in [buttons[0].widget, label, buttons[1].widget] {
      gtk_box_append(widget.c(), part.c())
    }
    Fields.reportFocus(of: widget, send: send)
  }

  func show(_ element: ResolvedElement) {
    self.element = element
    gtk_label_set_text(label.c(), element.values.text)
    for button in buttons {
      button.widget.setVisible(element.event(after: 0) != nil)
      gtk_widget_set_sensitive(button.widget.c(), (element.event(after: button.steps) != nil).c)
    }
  }
}
