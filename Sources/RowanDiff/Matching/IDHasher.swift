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
  @usableFromInline
  func hash(text: String) -> UInt64 {
    var text = text
    let (hash, isASCII) = text.withUTF8(mix)
    guard !isASCII else { return hash }
    var spelling = ""
    for scalar in text.unicodeScalars {
      guard let plain = Self.asciiEqual(to: scalar) else {
        return UInt64(truncatingIfNeeded: text.hashValue)
      }
      spelling.unicodeScalars.append(plain)
    }
    return self.hash(text: spelling)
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

  private func mix(_ text: UnsafeBufferPointer<UInt8>) -> (hash: UInt64, isASCII: Bool) {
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
    return (scramble(hash), allBits & 0x8080_8080_8080_8080 == 0)
  }
}
