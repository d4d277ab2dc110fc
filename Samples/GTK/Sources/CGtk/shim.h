#include <gtk/gtk.h>

#if !GTK_CHECK_VERSION(4, 8, 0)
#error "Rowan's GTK samples need GTK 4.8 or later."
#endif

// GTK 4.12 deprecated the one call, and added the other.
static inline void rowan_css_provider_load(GtkCssProvider *provider, const char *sheet) {
#if GTK_CHECK_VERSION(4, 12, 0)
  gtk_css_provider_load_from_string(provider, sheet);
#else
  gtk_css_provider_load_from_data(provider, sheet, -1);
#endif
}

// For the tests. Swift cannot call the variadic check itself.
static inline gboolean rowan_has_accessible_label(GtkWidget *widget, const char *label) {
  char *other = gtk_test_accessible_check_property(
      GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label);
  gboolean is_same = other == NULL;
  g_free(other);
  return is_same;
}
