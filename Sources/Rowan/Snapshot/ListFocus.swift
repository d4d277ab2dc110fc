/// The field that has the keyboard's focus.
public struct ListFocus: Hashable, Sendable {
  /// Its row, header or footer, in the driver's snapshot.
  public let path: ItemPath
  /// Which of the elements there it is.
  public let element: ElementID
}
