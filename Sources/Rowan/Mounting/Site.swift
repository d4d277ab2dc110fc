/// Not public API.
///
/// Where a component is being mounted, and what its rows take their ids from.
///
/// A site is copied at every level of every row, and counting its references was a fifth of the
/// time of a mount. So it does not count them: all that it names is held by the nodes above it,
/// or by the call that made it, and only a mounted node may keep one.
@MainActor
public struct _Site {
  private let treeReference: Uncounted<MountedTree>
  private var parentReference: Uncounted<_Node>?
  private var sectionReference: Uncounted<TypedKey<SectionName>>
  private var keyReference: Uncounted<Key>?
  private(set) var index: Int = 0
  /// The user's root is at zero, inside the node that gives it the traits.
  private(set) var depth: Int = -1
  private(set) var place: Place = Place()
  /// A lazy row's id is known before it is built, so nothing inside it can change that.
  private var isInLazyRow: Bool = false
  /// Whether a row here draws its own background, as a fixed row and a lazy section's header and footer do.
  private(set) var isHeading: Bool = false
  /// Whether this is inside an element of a collection.
  private var isInElement: Bool = false
  /// Whether a row here stands for that element.
  private(set) var isFromCollection: Bool = false

  init(atRootOf tree: MountedTree) {
    treeReference = Uncounted(tree)
    sectionReference = Uncounted(tree.rootName)
  }

  var tree: MountedTree { treeReference.object }
  var parent: _Node? { parentReference?.object }
  /// The name of the nearest section.
  var section: TypedKey<SectionName> { sectionReference.object }
  /// The id of the nearest `Each` element or `.id`.
  var key: Key? { keyReference?.object }
  /// The same, if this is inside an element of a collection.
  var element: Key? { isInElement ? key : nil }

  var rowID: RowID { RowID(key: key ?? section, place: isInLazyRow ? 0 : place.code) }

  func inside(_ node: _Node, index: Int = 0, place: Place? = nil) -> _Site {
    var site = self
    site.parentReference = Uncounted(node)
    site.index = index
    site.depth += 1
    if let place { site.place = place }
    return site
  }

  /// Rows with no id take their section's, so their place counts from here.
  func inside(_ node: SectionNode, named name: TypedKey<SectionName>) -> _Site {
    var site = inside(node, place: keyReference == nil ? Place() : place)
    site.sectionReference = Uncounted(name)
    // Where an element has a collection of its own, the other rows of its sections only surround that.
    if isFromCollection, !isInLazyRow, parent?.isInElementWithCollection == true {
      site.isFromCollection = false
    }
    return site
  }

  /// The rows of a bar or an overlay take nothing from what is around that.
  func inside(_ node: FixedNode, named name: TypedKey<SectionName>) -> _Site {
    var site = inside(node, place: Place())
    site.sectionReference = Uncounted(name)
    site.keyReference = nil
    site.isInElement = false
    site.isFromCollection = false
    site.isHeading = true
    return site
  }

  /// The site of the headers or the footers of lazy sections, whose ids count within `name`.
  func inside(_ node: LazySectionsNode, headingsNamed name: TypedKey<SectionName>) -> _Site {
    var site = inside(node)
    site.sectionReference = Uncounted(name)
    site.isHeading = true
    return site
  }

  func inside(_ node: _Node, element index: Int) -> _Site {
    var site = inside(node, index: index)
    site.isInElement = true
    site.isFromCollection = true
    return site
  }

  func inside(_ row: LazyRowNode, identifiedBy key: Key) -> _Site {
    var site = inside(row, place: Place())
    site.depth = Int(row.depth) + 1
    site.keyReference = Uncounted(key)
    site.isInLazyRow = true
    site.isFromCollection = true
    return site
  }

  func mount(_ component: some Component, identifiedBy key: Key) -> _Node {
    var site = self
    if !isInLazyRow { site.keyReference = Uncounted(key) }
    site.place = Place()
    defer { keepAlive(key) }
    return component._mount(at: site)
  }

  /// Under an id, the branches of an `if` are one row with other content. Without one, they are
  /// different places in the code.
  func branch(_ index: Int) -> _Site {
    var site = self
    if keyReference == nil { site.place = place.child(index) }
    return site
  }
}
