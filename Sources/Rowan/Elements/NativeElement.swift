#if compiler(>=6.1)
  /// An element that a renderer shows with a view of yours, registered for its type.
  ///
  /// A row that is one native element has a cell kind of its own, and is replaced rather than
  /// updated if that changes.
  ///
  /// To handle taps, use `onTap`. For a value that the user changes, conform to ``NativeControl``. Hold any
  /// other handler as an ``Action``, which is equatable and always runs the latest closure.
  ///
  /// It is a plain value that belongs to no actor, so store what its `==` and its text read.
  nonisolated public protocol NativeElement: _PrimitiveElement, Equatable {
    /// What the view says, for tests, the terminal and any renderer that has no view for it.
    var plainText: String? { get }
  }
#else
  /// An element that a renderer shows with a view of yours, registered for its type.
  ///
  /// Swift 6.0 cannot take a protocol off the actor that it inherits.
  public protocol NativeElement: _PrimitiveElement, Equatable {
    /// What the view says, for tests, the terminal and any renderer that has no view for it.
    var plainText: String? { get }
  }
#endif

extension NativeElement {
  /// None.
  public var plainText: String? { nil }

  /// The element itself, for the renderer.
  @MainActor public var body: AnyElement {
    AnyElement(.native(Boxed(NativeContent(element: self))))
  }

  var elementValues: ElementValues { ElementValues(text: plainText ?? "") }

  func isEqual(to other: any NativeElement) -> Bool { self == other as? Self }
}

struct NativeContent {
  let element: any NativeElement
  var handler: Control.Handler?
}
