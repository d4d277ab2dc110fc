#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  extension Tint {
    /// Behind a row that a dragged one would be dropped into.
    static var dropTarget: Tint { .accent.opacity(0.3) }

    /// UIKit may resolve a colour on any thread, so nothing here belongs to the main actor.
    var color: UIColor {
      let (light, dark) = (resolved(isDark: false), resolved(isDark: true))
      if light == dark
        || light.named != nil && light.named == dark.named && light.alpha == dark.alpha
      {
        return light.plainColor
      }
      return UIColor {
        ($0.userInterfaceStyle == .dark ? dark : light).plainColor.resolvedColor(with: $0)
      }
    }

    /// Nil for the accent, since a view's tint must not be a colour that resolves to its tint.
    var tintColor: UIColor? {
      [false, true].contains { resolved(isDark: $0).named == .accent } ? nil : color
    }

    private var plainColor: UIColor {
      let system: [Tint: UIColor] = [
        .primary: .label, .secondary: .secondaryLabel, .accent: .tintColor, .red: .systemRed,
        .orange: .systemOrange,
        .yellow: .systemYellow, .green: .systemGreen, .blue: .systemBlue, .purple: .systemPurple,
        .card: .secondarySystemBackground, .separator: .separator,
      ]
      guard let color = assetName.flatMap({ UIColor(named: $0) }) ?? named.flatMap({ system[$0] })
      else {
        return UIColor(
          red: CGFloat(red) / 255, green: CGFloat(green) / 255, blue: CGFloat(blue) / 255,
          alpha: CGFloat(alpha))
      }
      return alpha < 1 ? color.withAlphaComponent(CGFloat(alpha)) : color
    }
  }

  extension ElementStyle {
    /// The font of the element's text, or of one run of it.
    @MainActor
    func font(for traits: UITraitCollection, run: TextRun? = nil) -> UIFont {
      let base = baseFont(for: traits, family: run?.isMonospaced == true ? .monospaced : textFamily)
      var symbolic: UIFontDescriptor.SymbolicTraits = []
      // A weight is in the base font already, unless that is of a family that was named.
      if textWeight?.isBold == true && textFamily != nil || run?.isBold == true {
        symbolic.insert(.traitBold)
      }
      if isItalic || run?.isItalic == true { symbolic.insert(.traitItalic) }
      guard !symbolic.isEmpty,
        let descriptor = base.fontDescriptor.withSymbolicTraits(
          base.fontDescriptor.symbolicTraits.union(symbolic))
      else { return base }
      return UIFont(descriptor: descriptor, size: base.pointSize)
    }

    @MainActor
    private func baseFont(for traits: UITraitCollection, family textFamily: TextFamily?) -> UIFont {
      let styles: [TextRole: UIFont.TextStyle] = [
        .largeTitle: .largeTitle, .title: .title2, .headline: .headline, .subheadline: .subheadline,
        .caption: .caption1,
      ]
      let style = styles[role] ?? .body
      let preferred = UIFont.preferredFont(forTextStyle: style, compatibleWith: traits)
      guard textSize != nil || textWeight != nil || textFamily != nil else { return preferred }

      let size = textSize.map {
        UIFontMetrics(forTextStyle: style).scaledValue(for: CGFloat($0), compatibleWith: traits)
      }
      let weights: [TextWeight: UIFont.Weight] = [
        .light: .light, .medium: .medium, .semibold: .semibold, .bold: .bold,
      ]
      let weight =
        textWeight.map { weights[$0] ?? .regular } ?? (role == .headline ? .semibold : .regular)
      let system = UIFont.systemFont(ofSize: size ?? preferred.pointSize, weight: weight)
      guard let textFamily else { return system }
      let designs: [TextFamily: UIFontDescriptor.SystemDesign] = [
        .monospaced: .monospaced, .serif: .serif,
      ]
      guard let design = designs[textFamily] else {
        return UIFont(name: textFamily.name, size: system.pointSize) ?? system
      }
      return system.fontDescriptor.withDesign(design).map {
        UIFont(descriptor: $0, size: system.pointSize)
      } ?? system
    }

    @MainActor
    func text(of runs: [TextRun], for traits: UITraitCollection) -> NSMutableAttributedString {
      let text = NSMutableAttributedString(string: "")
      for run in runs {
        var attributes: [NSAttributedString.Key: Any] = [
          .font: font(for: traits, run: run),
          .foregroundColor: (run.foreground ?? (run.link == nil ? nil : .accent))?.color
            ?? textColor,
        ]
        if run.isUnderlined { attributes[.underlineStyle] = NSUnderlineStyle.single.rawValue }
        if run.isStruckThrough {
          attributes[.strikethroughStyle] = NSUnderlineStyle.single.rawValue
        }
        text.append(NSAttributedString(string: run.text, attributes: attributes))
      }
      return text
    }

    @MainActor var textColor: UIColor { foreground?.color ?? .label }

    @MainActor
    func textAlignment(for traits: UITraitCollection) -> NSTextAlignment {
      guard lineAlignment != .center else { return .center }
      // The natural alignment would follow the app's language, and not the list's direction.
      let isRightToLeft = traits.layoutDirection == .rightToLeft
      return isRightToLeft == (lineAlignment == .trailing) ? .left : .right
    }
  }
#endif
