import CGtk
import Rowan

/// The GTK widget for each built-in element. A spare one of each kind does the measuring.
@MainActor
final class Widgets: ElementMeasurer {
  private(set) var metrics: LayoutMetrics
  var pictures: ListPictures<Bitmap>?
  /// Called just before a link is followed.
  var onFollowLink: @MainActor () -> Void = {}
  private lazy var spareLabel: Object = Object(g_object_ref_sink(makeLabel().raw))
  private var spares: [ResolvedElement.ViewKind: Object] = [:]
  private var steppers: [Object: NativeStepper] = [:]
  /// The runs that each label shows, by which its links are known.
  private var runs: [Object: [TextRun]] = [:]

  init(rowInsets: Insets) {
    var metrics = LayoutMetrics()
    metrics.isRightToLeft = gtk_widget_get_default_direction() == GTK_TEXT_DIR_RTL
    (metrics.estimatedRowHeight, metrics.minimumRowHeight) = (44, 44)
    metrics.textScale = Styles.textScale
    metrics.rowInsets = rowInsets
    metrics.spacing = Dimensions(width: 10, height: 4)
    self.metrics = metrics
    Styles.add(Self.sheet)
  }

  /// A spare widget is in no window, and so does not hear of a new size of text.
  func takeTextScale() {
    metrics.textScale = Styles.textScale
    for old in [spareLabel] + spares.values { g_object_unref(old.raw) }
    spares = [:]
    spareLabel = Object(g_object_ref_sink(makeLabel().raw))
  }

  private static let sheet: String = """
    .text-area { padding: \(Fields.margin.height - 1)px \(Fields.margin.width - 1)px; border: 1px solid @borders;
      border-radius: 5px; background: @theme_base_color; }
    .text-area:focus-within { border-color: @theme_selected_bg_color; }
    progressbar trough { min-width: 0; }
    label link { text-decoration: none; }
    .text-area textview, .text-area text { background: none; }
    """

  func size(of element: ResolvedElement, fitting width: Double) -> Dimensions {
    measure(element, fitting: width).size
  }

  func firstBaseline(of element: ResolvedElement, fitting width: Double) -> Double? {
    measure(element, fitting: width).baseline
  }

  private func measure(_ element: ResolvedElement, fitting width: Double)
    -> (size: Dimensions, baseline: Double?)
  {
    // A text view and a drop-down know their sizes only once they are on screen.
    if element.kind == .textArea { return (size(ofArea: element, fitting: width), nil) }
    let widget = spares[element.viewKind] ?? Object(g_object_ref_sink(make(element) { _ in }.raw))
    spares[element.viewKind] = widget
    show(element, loaded: nil, in: widget)
    var result = measure(widget, fitting: width)
    if element.kind == .segments || element.kind == .menu {
      result.size.width +=
        element.values.options.map { size(ofText: $0, fitting: .infinity).width }.max() ?? 0
    }
    return result
  }

  private func size(ofArea element: ResolvedElement, fitting width: Double) -> Dimensions {
    let limit =
      size(ofText: "X", fitting: .infinity).height * Double(element.style.lineLimit ?? .max)
    let text = size(ofText: element.values.text, fitting: width - 2 * Fields.margin.width)
    return Dimensions(
      width: min(width, 160), height: min(text.height, limit) + 2 * Fields.margin.height)
  }

  private func size(ofText text: String, fitting width: Double) -> Dimensions {
    gtk_label_set_text(spareLabel.c(), text)
    return measure(spareLabel, fitting: width).size
  }

  private func measure(_ widget: Object, fitting width: Double) -> (
    size: Dimensions, baseline: Double?
  ) {
    var (least, natural, height, baseline): (Int32, Int32, Int32, Int32) = (0, 0, 0, -1)
    gtk_widget_measure(widget.c(), GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, nil, nil)
    let used = max(least, Int32(min(Double(natural), width)))
    gtk_widget_measure(widget.c(), GTK_ORIENTATION_VERTICAL, used, nil, &height, nil, &baseline)
    let size = Dimensions(width: Double(used), height: Double(height))
    return (size, baseline < 0 ? nil : Double(baseline))
  }

  func make(_ element: ResolvedElement, send: @escaping ElementViews<Object>.Send) -> Object {
    func wired(
      _ pointer: UnsafeMutableRawPointer, _ signal: String,
      _ event: @escaping @MainActor (Object) -> ElementEvent
    ) -> Object {
      let widget = Object(pointer)
      widget.on(signal) { _ in send(event(widget)) }
      return widget
    }
    switch element.kind {
    case .button:
      return wired(gtk_button_new(), "clicked") { _ in .press }
    case .textInput, .textArea:
      return Fields.make(isMultiline: element.kind == .textArea, send: send)
    case .toggle:
      return wired(gtk_switch_new(), "notify::active") {
        .toggle(gtk_switch_get_active($0.c()) != 0)
      }
    case .slider:
      return wired(gtk_scale_new(GTK_ORIENTATION_HORIZONTAL, nil), "value-changed") {
        .number(gtk_range_get_value($0.c()))
      }
    case .stepper:
      return wired(gtk_spin_button_new(nil, 1, 0), "value-changed") {
        .number(gtk_spin_button_get_value($0.c()))
      }
    case .segments, .menu:
      return wired(gtk_drop_down_new(gtk_string_list_new(nil), nil), "notify::selected") {
        .selection(Int(gtk_drop_down_get_selected($0.c())))
      }
    case .picture:
      return makePicture()
    case .spinner:
      return Object(gtk_spinner_new())
    case .progress:
      return Object(gtk_progress_bar_new())
    case .native where element.isControl && !element.style.isTappable:
      let stepper = NativeStepper(send: send)
      steppers[stepper.widget] = stepper
      return stepper.widget
    default:
      let label = makeLabel()
      label.onLink { [weak self] name in
        if let index = Int(name), let address = self?.runs[label]?.dropFirst(index).first?.link {
          self?.onFollowLink()
          send(.link(address))
        }
      }
      return label
    }
  }

  private func makeLabel() -> Object {
    let label = Object(gtk_label_new(nil))
    gtk_label_set_wrap(label.c(), 1)
    gtk_label_set_wrap_mode(label.c(), PANGO_WRAP_WORD_CHAR)
    gtk_label_set_yalign(label.c(), 0)
    return label
  }

  /// Its children are an icon, the text to show for want of one, and the image that is loaded.
  private func makePicture() -> Object {
    let box = Object(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0))
    gtk_widget_set_overflow(box.c(), GTK_OVERFLOW_HIDDEN)
    let loaded = Object(gtk_picture_new())
    gtk_picture_set_content_fit(loaded.c(), GTK_CONTENT_FIT_COVER)
    for part in [Object(gtk_image_new()), Object(gtk_label_new(nil)), loaded] {
      gtk_widget_set_hexpand(part.c(), 1)
      gtk_box_append(box.c(), part.c())
    }
    return box
  }

  func update(_ widget: Object, to element: ResolvedElement, in row: SnapshotRow? = nil) {
    show(element, loaded: pictures?.image(for: element, in: row), in: widget)
  }

  private func show(_ element: ResolvedElement, loaded: Bitmap?, in widget: Object) {
    let values = element.values
    gtk_widget_set_sensitive(widget.c(), element.style.isEnabled.c)
    switch element.kind {
    case .button:
      gtk_button_set_label(widget.c(), values.text)
    case .textInput, .textArea:
      Fields.update(widget, to: element)
    case .toggle:
      gtk_switch_set_active(widget.c(), values.isOn.c)
    case .slider, .stepper:
      let adjustment =
        element.kind == .slider
        ? gtk_range_get_adjustment(widget.c()) : gtk_spin_button_get_adjustment(widget.c())
      gtk_adjustment_configure(
        adjustment, values.number, values.range.lowerBound, values.range.upperBound, values.step,
        values.step, 0)
    case .segments, .menu:
      update(dropDown: widget, to: values)
    case .spinner:
      gtk_spinner_start(widget.c())
    case .progress:
      gtk_progress_bar_set_fraction(widget.c(), values.number)
    case .native where steppers[widget] != nil:
      steppers[widget]?.show(element)
    case .picture:
      update(picture: widget, to: element, loaded: loaded)
    case .box:
      break
    default:
      update(label: widget, to: element)
    }
  }

  private func update(label: Object, to element: ResolvedElement) {
    let style = element.style
    let runs = element.values.runs.isEmpty ? [TextRun(element.values.text)] : element.values.runs
    self.runs[label] = runs.contains { $0.link != nil } ? runs : nil
    let markup = Markup.text(runs, in: style)
    if String(cString: gtk_label_get_label(label.c())) != markup {
      gtk_label_set_markup(label.c(), markup)
    }
    gtk_label_set_ellipsize(
      label.c(), style.lineLimit == nil ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END)
    gtk_label_set_lines(label.c(), Int32(clamping: style.lineLimit ?? -1))
    // Its lines count for each paragraph, so a limit of one must make them all one.
    gtk_label_set_single_line_mode(label.c(), (style.lineLimit == 1).c)
    gtk_label_set_xalign(label.c(), Float(style.lineAlignment.share))
    let justifications: [LineAlignment: GtkJustification] = [
      .center: GTK_JUSTIFY_CENTER, .trailing: GTK_JUSTIFY_RIGHT,
    ]
    gtk_label_set_justify(label.c(), justifications[style.lineAlignment] ?? GTK_JUSTIFY_LEFT)
  }

  private func update(picture: Object, to element: ResolvedElement, loaded: Bitmap?) {
    let parts = picture.children
    let icon = Icons.name(for: element.values.text)
    gtk_image_set_from_icon_name(parts[0].c(), icon)
    gtk_image_set_pixel_size(parts[0].c(), Int32(16 * metrics.textScale))
    gtk_label_set_text(parts[1].c(), element.values.placeholder)
    gtk_picture_set_paintable(parts[2].c(), loaded?.texture.c())
    let shown = loaded != nil ? 2 : icon != nil ? 0 : 1
    for (index, part) in parts.enumerated() { part.setVisible(index == shown) }
    let ink = element.style.foreground.map { "color: \(Styles.colour($0));" } ?? ""
    Styles.set(Styles.fill(nil, radius: element.style.cornerRadius) + ink, on: picture)
  }

  private func update(dropDown: Object, to values: ElementValues) {
    let list = gtk_drop_down_get_model(dropDown.c())
    let titles = (0..<g_list_model_get_n_items(list)).map {
      String(cString: gtk_string_list_get_string(list, $0))
    }
    if titles != values.options {
      gtk_string_list_splice(list, 0, guint(titles.count), nil)
      for title in values.options { gtk_string_list_append(list, title) }
    }
    gtk_drop_down_set_selected(dropDown.c(), values.selection.map(guint.init) ?? .max)
  }
}
