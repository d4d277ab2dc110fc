import RowanStorage

// The standard library reads a collection by index in these, which would search the tree for each.
extension RowArray {
  /// Reads the elements in order, a chunk at a time.
  public struct Iterator: IteratorProtocol {
    @usableFromInline let rope: Rope<Stored>
    @usableFromInline var chunk: [Stored] = []
    @usableFromInline var chunkStart: Int = 0
    @usableFromInline var offset: Int = 0

    @inlinable
    init(_ rope: Rope<Stored>) {
      self.rope = rope
    }

    /// The next element, or nil at the end.
    @inlinable @inline(__always)
    public mutating func next() -> Element? {
      if offset == chunk.count {
        guard chunkStart + offset < rope.count else { return nil }
        (chunk, chunkStart) = rope.chunk(at: chunkStart + offset)
        offset = 0
      }
      defer { offset &+= 1 }
      return chunk[offset].value
    }
  }

  /// An iterator over the elements.
  @inlinable
  public func makeIterator() -> Iterator { Iterator(rope) }

  /// The results of transforming each element.
  ///
  /// - Complexity: O(*n*).
  @inlinable @inline(__always)
  public func map<Result>(_ transform: (Element) throws -> Result) rethrows -> [Result] {
    var results: [Result] = []
    results.reserveCapacity(count)
    while results.count < count {
      // Reading in place, unlike an iterator, copies only what `transform` uses of each element.
      let chunk = rope.chunk(at: results.count).elements
      for offset in chunk.indices { results.append(try transform(chunk[offset].value)) }
    }
    return results
  }

  /// The position of the first element that satisfies a test.
  ///
  /// - Complexity: O(*n*).
  @inlinable
  public func firstIndex(where isWanted: (Element) throws -> Bool) rethrows -> Int? {
    for (position, element) in enumerated() where try isWanted(element) { return position }
    return nil
  }

  /// The position of the first element that is equal to `element`.
  ///
  /// - Complexity: O(*n*).
  @inlinable
  public func firstIndex(of element: Element) -> Int? where Element: Equatable {
    firstIndex { $0 == element }
  }
}

extension Collection {
  /// Generic code that calls `map` gets the standard library's, even for a row array.
  @inlinable @inline(__always)
  package func mapInOrder<Result>(_ transform: (Element) -> Result) -> [Result] {
    Self.self == RowArray<Element>.self
      ? (self as! RowArray<Element>).map(transform) : map(transform)
  }
}

extension RowArray.Iterator: Sendable where Element: Sendable {}
