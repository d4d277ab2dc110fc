import RowanStorage

/// Hashes many ids in less time than `hashValue` would, and as unpredictably.
@usableFromInline
struct IDHasher {
  /// Creating a hasher takes a quarter of the time of a short hash, and copying one next to none.
  @usableFromInline let fresh: Hasher = Hasher()
  @usableFromInline let seed: Int = 0.hashValue

  @inlinable init() {}

  /// For a given type of id, the compiler knows which way this goes.
  @inlinable @inline(__always)
  func hash<ID: Hashable>(_ id: ID) -> Int32 {
    if ID.self == Int.self {
      return Int32(truncatingIfNeeded: scramble(UInt64(truncatingIfNeeded: id as! Int ^ seed)))
    }
    if ID.self == String.self { return Int32(truncatingIfNeeded: hash(text: id as! String)) }
    var hasher = fresh
    id.hash(into: &hasher)
    return Int32(truncatingIfNeeded: hasher.finalize())
  }

  /// Two ASCII strings are equal only if their bytes are, so those are mixed a word at a time.
  @inlinable @inline(__always)
  func hash(text: String) -> UInt64 {
    text.utf8.withContiguousStorageIfAvailable { hash(ascii: $0) }.flatMap { $0 }
      ?? hash(anyText: text)
  }

  @usableFromInline
  func hash(anyText text: String) -> UInt64 {
    var spelling = ""
    for scalar in text.unicodeScalars {
      guard let plain = Self.asciiEqual(to: scalar) else {
        return UInt64(truncatingIfNeeded: text.hashValue)
      }
      spelling.unicodeScalars.append(plain)
    }
    return spelling.withUTF8(hash(ascii:)) ?? 0
  }

  /// Unicode makes just three other scalars equal to ASCII ones.
  private static func asciiEqual(to scalar: Unicode.Scalar) -> Unicode.Scalar? {
    switch scalar {
    case "\u{37E}": ";"
    case "\u{1FEF}": "`"
    case "\u{212A}": "K"
    default: scalar.isASCII ? scalar : nil
    }
  }

  /// Nil if a byte is not ASCII.
  @inlinable @inline(__always)
  func hash(ascii text: UnsafeBufferPointer<UInt8>) -> UInt64? {
    let bytes = UnsafeRawBufferPointer(text)
    let key = UInt64(truncatingIfNeeded: seed)
    var hash = key &+ UInt64(bytes.count)
    var allBits: UInt64 = 0
    func add(_ word: UInt64) {
      let product = (hash ^ word).multipliedFullWidth(by: key | 1 << 63 | 1)
      hash = product.high ^ product.low
      allBits |= word
    }
    for offset in stride(from: 0, to: bytes.count - 8, by: 8) {
      add(bytes.loadUnaligned(fromByteOffset: offset, as: UInt64.self))
    }
    if bytes.count >= 8 {
      add(bytes.loadUnaligned(fromByteOffset: bytes.count - 8, as: UInt64.self))
    } else {
      add(bytes.reduce(0) { $0 << 8 | UInt64($1) })
    }
    return allBits & 0x8080_8080_8080_8080 == 0 ? scramble(hash) : nil
  }
}
