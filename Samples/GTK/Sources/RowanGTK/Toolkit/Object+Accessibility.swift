import CGtk

extension Object {
  /// Makes a widget with a role, which cannot be changed afterwards.
  init(_ type: GType, role: GtkAccessibleRole) {
    var value = GValue()
    g_value_init(&value, gtk_accessible_role_get_type())
    g_value_set_enum(&value, Int32(role.rawValue))
    var name = g_intern_string("accessible-role")
    self.init(g_object_new_with_properties(type, 1, &name, &value))
  }

  /// With none, the widget says its own text.
  func setAccessibleLabel(_ label: String?) { set(GTK_ACCESSIBLE_PROPERTY_LABEL, to: label) }

  /// GTK has one text for what follows a name.
  func setAccessibleDescription(value: String?, hint: String?) {
    let parts = [value, hint].compactMap { $0 }.filter { !$0.isEmpty }
    set(
      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, to: parts.isEmpty ? nil : parts.joined(separator: ", "))
  }

  private func set(_ name: GtkAccessibleProperty, to text: String?) {
    var property = name
    guard let text else { return gtk_accessible_reset_property(c(), property) }
    var value = GValue()
    gtk_accessible_property_init_value(property, &value)
    g_value_set_string(&value, text)
    gtk_accessible_update_property_value(c(), 1, &property, &value)
    g_value_unset(&value)
  }

  /// Nil is for a state that does not apply.
  func setAccessibleState(_ name: GtkAccessibleState, _ isOn: Bool?) {
    var state = name
    guard let isOn else { return gtk_accessible_reset_state(c(), state) }
    var value = GValue()
    gtk_accessible_state_init_value(state, &value)
    if state == GTK_ACCESSIBLE_STATE_HIDDEN {
      g_value_set_boolean(&value, isOn.c)
    } else {
      g_value_set_int(&value, isOn.c)
    }
    gtk_accessible_update_state_value(c(), 1, &state, &value)
  }
}
