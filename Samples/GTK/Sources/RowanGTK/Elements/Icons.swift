import CGtk

/// The icon theme's names for some of Apple's symbols, which is what the screens ask for.
@MainActor
enum Icons {
  private static let names: [String: String] = [
    "checkmark": "object-select-symbolic", "chevron.forward": "go-next-symbolic",
    "envelope": "mail-unread-symbolic",
    "pencil": "document-edit-symbolic", "person.circle": "avatar-default-symbolic",
    "pin": "view-pin-symbolic", "star": "non-starred-symbolic", "star.fill": "starred-symbolic",
    "line.3.horizontal": "open-menu-symbolic", "folder": "folder-symbolic",
    "doc": "text-x-generic-symbolic",
    "heart": "emblem-favorite-symbolic", "heart.fill": "emblem-favorite-symbolic",
    "photo": "image-x-generic-symbolic",
    "trash": "user-trash-symbolic",
  ]

  /// Nil if the theme has no such icon.
  static func name(for symbol: String) -> String? {
    let name = names[symbol] ?? symbol
    let theme = gtk_icon_theme_get_for_display(gdk_display_get_default())
    return !name.isEmpty && gtk_icon_theme_has_icon(theme, name) != 0 ? name : nil
  }
}
