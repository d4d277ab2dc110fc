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
  func setAccessibleLabel(_ label: String?) {
    var property = GTK_ACCESSIBLE_PROPERTY_LABEL
    guard let label else { return gtk_accessible_reset_property(c(), property) }
    var value = GValue()
    gtk_accessible_property_init_value(property, &value)
    g_value_set_string(&value, label)
    gtk_accessible_update_property_value(c(), 1, &property, &value)
    g_value_unset(&value)
  }

  func setAccessiblySelected(_ isSelected: Bool) {
    var state = GTK_ACCESSIBLE_STATE_SELECTED
    var value = GValue()
    gtk_accessible_state_init_value(state, &value)
    g_value_set_int(&value, isSelected.c)
    gtk_accessible_update_state_value(c(), 1, &state, &value)
  }
}
