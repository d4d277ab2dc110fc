#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  /// Lies over a label, and has a clear button on each line of each link. A touch beside those goes to what is behind.
  final class LinkButtons: UIView {
    var send: BuiltInViews.Send = { _ in }
    /// The first button of each link, which is the one that VoiceOver and the keyboard go to.
    private(set) var stops: [UIView] = []
    private var shown: (values: ElementValues, style: ElementStyle, size: CGSize)?

    func show(_ element: ResolvedElement, in frame: CGRect, traits: UITraitCollection) {
      self.frame = frame
      if let shown, shown == (element.values, element.style, frame.size) { return }
      shown = (element.values, element.style, frame.size)
      for old in subviews { old.removeFromSuperview() }
      let links = element.values.links
      stops = zip(links, frames(of: links, in: element, traits: traits)).compactMap {
        link, frames in
        frames.map { addButton(for: link, at: $0) }.first
      }
    }

    override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
      let hit = super.hitTest(point, with: event)
      return hit === self ? nil : hit
    }

    private func addButton(for link: TextLink, at frame: CGRect) -> UIView {
      let button = TapView.make { [weak self] in self?.send(.link(link.address)) }
      button.frame = frame
      button.accessibilityLabel = link.text
      button.accessibilityTraits = .link
      addSubview(button)
      return button
    }

    /// A label does not say where its characters are, so this lays the same text out as it does.
    private func frames(
      of links: [TextLink], in element: ResolvedElement, traits: UITraitCollection
    ) -> [[CGRect]] {
      let (runs, style) = (element.values.runs, element.style)
      let text = style.text(of: runs, for: traits)
      let paragraph = NSMutableParagraphStyle()
      paragraph.alignment = style.textAlignment(for: traits)
      text.addAttribute(
        .paragraphStyle, value: paragraph, range: NSRange(location: 0, length: text.length))
      let container = NSTextContainer(
        size: CGSize(width: bounds.width, height: .greatestFiniteMagnitude))
      container.lineFragmentPadding = 0
      container.maximumNumberOfLines = style.lineLimit ?? 0
      container.lineBreakMode = .byTruncatingTail
      let (storage, layout) = (NSTextStorage(attributedString: text), NSLayoutManager())
      layout.addTextContainer(container)
      storage.addLayoutManager(layout)
      return withExtendedLifetime(storage) {
        layout.ensureLayout(for: container)
        // A label centres its text in a frame that is too tall.
        let top = max(0, bounds.height - layout.usedRect(for: container).height) / 2
        return links.map { link in
          let start = runs[..<link.runs.lowerBound].reduce(0) { $0 + $1.text.utf16.count }
          let characters = NSRange(location: start, length: link.text.utf16.count)
          var frames: [CGRect] = []
          layout.enumerateEnclosingRects(
            forGlyphRange: layout.glyphRange(
              forCharacterRange: characters, actualCharacterRange: nil),
            withinSelectedGlyphRange: NSRange(location: NSNotFound, length: 0), in: container
          ) { frame, _ in frames.append(frame.offsetBy(dx: 0, dy: top)) }
          return frames
        }
      }
    }
  }
#endif
