/// What the leaves of a flexbox tree hold, such as text. Each is known by the number it was given.
package struct FlexContent {
  /// A leaf's size within a width: infinite for its widest, zero for its narrowest.
  let size: (_ leaf: Int, _ width: Double) -> Dimensions
  /// How far its first baseline is below its top at a width, if it has one.
  let baseline: (_ leaf: Int, _ width: Double) -> Double?

  package init(
    size: @escaping (Int, Double) -> Dimensions, baseline: @escaping (Int, Double) -> Double?
  ) {
    self.size = size
    self.baseline = baseline
  }
}

/// A tree of boxes, laid out by section 9 of the CSS Flexible Box Layout specification.
///
/// The boxes lie in one array, each before its descendants, and the first is the root. As objects,
/// they spent more time on allocation and reference counting than on layout.
package struct FlexTree {
  struct Node {
    var style: FlexStyle = FlexStyle()
    var leaf: Int?
    /// How many nodes this one and its descendants take.
    var span: Int = 1
    /// From the parent's corner during a layout, and from the root's after it.
    var frame: Frame = Frame(x: 0, y: 0, width: 0, height: 0)
    var memory: FlexBox.Memory = FlexBox.Memory()
  }

  private var nodes: [Node] = []

  package init() {
    nodes.reserveCapacity(8)
  }

  /// Adds a box, and returns its index. The boxes that follow are inside it once it is closed.
  ///
  /// A style is large, so it is set in place.
  @discardableResult
  package mutating func add(leaf: Int? = nil, style: (inout FlexStyle) -> Void) -> Int {
    let box = nodes.count
    nodes.append(Node(leaf: leaf))
    style(&nodes[box].style)
    return box
  }

  /// Close each box before any that it is inside.
  package mutating func close(_ box: Int) { nodes[box].span = nodes.count - box }

  package func frame(of box: Int) -> Frame { nodes[box].frame }
  package func padding(of box: Int) -> Insets { nodes[box].style.padding }

  /// Gives every box its frame. A size that is not given comes from the style, or else the content.
  ///
  /// - Complexity: O(*n*) for *n* boxes.
  package mutating func layOut(width: Double? = nil, height: Double? = nil, _ content: FlexContent)
  {
    withRoot(content) { root in
      root.layOut(width: width, height: height)
      root.shiftDescendants()
    }
  }

  /// The root's height at a width, without placing anything.
  package mutating func height(at width: Double, _ content: FlexContent) -> Double {
    withRoot(content) { $0.height(at: width) }
  }

  /// The root's width where nothing need wrap.
  package mutating func naturalWidth(_ content: FlexContent) -> Double {
    withRoot(content) { $0.contentWidth(.widest) }
  }

  /// This is the only source of a ``FlexBox``, and none outlives the call.
  private mutating func withRoot<Result>(_ content: FlexContent, _ body: (FlexBox) -> Result)
    -> Result
  {
    precondition(
      nodes.first?.span == nodes.count, "A flexbox tree needs one root, which is closed.")
    return withUnsafePointer(to: content) { content in
      nodes.withUnsafeMutableBufferPointer {
        body(FlexBox(node: $0.baseAddress!, content: content))
      }
    }
  }
}
