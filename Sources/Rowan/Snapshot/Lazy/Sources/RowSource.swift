/// Rows that live elsewhere, such as in a database, and that may change in place.
///
/// ```swift
/// struct Messages: RowSource {
///   let store: MessageStore
///
///   var count: Int { store.count }
///   var version: Int { store.version }
///   func id(at index: Int) -> Int { store.id(at: index) }
///   func index(of id: Int) -> Int? { store.index(of: id) }
/// }
/// ```
///
/// ``LazyRows`` never reads an old version of a source, nor all of a new one. After a change, it asks
/// where the rows that it has built are now, and accounts for the others by their count. So the changeset
/// is valid and keeps the reader's place, but may not be the shortest.
@preconcurrency @MainActor
public protocol RowSource {
  /// What makes a row the same row in every version.
  associatedtype ID: Hashable

  /// How many rows there are.
  var count: Int { get }
  /// A number that differs whenever any row does, or their order. It is read often, so keep it at hand.
  var version: Int { get }

  /// The id of the row at an index that is less than ``count``.
  func id(at index: Int) -> ID
  /// Where the row with this id is, or nil if there is none.
  func index(of id: ID) -> Int?
}
