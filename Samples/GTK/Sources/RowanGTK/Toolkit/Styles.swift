import CGtk
import Rowan

/// GTK colours a widget only through a style sheet, so each look that is used gets a class.
@MainActor
enum Styles {
  private static var classes: [String: String] = [:]

  static var isDark: Bool = false {
    didSet {
      var value = GValue()
      g_value_init(&value, g_type_from_name("gboolean"))
      g_value_set_boolean(&value, isDark.c)
      g_object_set_property(
        settings.c(), "gtk-application-prefer-dark-theme", &value)
    }
  }

  static var areAnimationsEnabled: Bool {
    var value = GValue()
    g_value_init(&value, g_type_from_name("gboolean"))
    g_object_get_property(settings.c(), "gtk-enable-animations", &value)
    return g_value_get_boolean(&value) != 0
  }

  /// The desktop makes text larger by claiming more dots to the inch, which it counts in 1024ths.
  static var textScale: Double {
    get {
      var value = GValue()
      g_value_init(&value, g_type_from_name("gint"))
      g_object_get_property(settings.c(), "gtk-xft-dpi", &value)
      return g_value_get_int(&value) > 0 ? Double(g_value_get_int(&value)) / (96 * 1_024) : 1
    }
    set {
      var value = GValue()
      g_value_init(&value, g_type_from_name("gint"))
      g_value_set_int(&value, Int32(newValue * 96 * 1_024))
      g_object_set_property(settings.c(), "gtk-xft-dpi", &value)
    }
  }

  static var settings: Object { Object(gtk_settings_get_default()) }

  /// The colour behind a list.
  static let page: Tint = Tint(light: .white, dark: Tint(red: 30, green: 30, blue: 32))

  static func add(_ sheet: String) {
    let provider = gtk_css_provider_new()
    rowan_css_provider_load(provider, sheet)
    gtk_style_context_add_provider_for_display(
      gdk_display_get_default(), OpaquePointer(provider), 600)
  }

  /// As `#rrggbbaa`, which both CSS and Pango read.
  static func colour(_ tint: Tint) -> String {
    let own = tint.resolved(isDark: isDark)
    let parts = [own.red, own.green, own.blue, UInt8(own.alpha * 255)]
    return "#" + parts.map { String(256 + Int($0), radix: 16).dropFirst() }.joined()
  }

  /// Gives a widget these declarations, in place of the last.
  static func set(_ declarations: String, on widget: Object) {
    let name = classes[declarations] ?? "look\(classes.count)"
    if classes.updateValue(name, forKey: declarations) == nil {
      add(".\(name) { \(declarations) }")
    }
    let old = g_object_get_data(widget.c(), "look").map {
      String(cString: $0.assumingMemoryBound(to: CChar.self))
    }
    guard old != name else { return }
    if let old { widget.setClass(old, false) }
    widget.setClass(name, true)
    g_object_set_data(widget.c(), "look", UnsafeMutableRawPointer(mutating: g_intern_string(name)))
  }

  static func fill(_ tint: Tint?, radius: Double = 0) -> String {
    "border-radius: \(radius)px;" + (tint.map { "background: \(colour($0));" } ?? "")
  }
}

extension Tint {
  /// This colour as it shows now, with no transparency.
  @MainActor var opaque: Tint {
    let own = resolved(isDark: Styles.isDark)
    return Tint(red: own.red, green: own.green, blue: own.blue)
  }
}
