/// A decimal number, exactly. Two spellings of one number are equal, and no two numbers become one.
struct Number: Equatable {
  private var isNegative: Bool
  /// With no zero at either end.
  private var digits: [UInt8]
  /// The power of ten by which to multiply them.
  private var exponent: Int64

  /// Reads a number, or a string that holds only a number and spaces.
  init?(_ value: Value) {
    guard value.kind == .number || value.kind == .string else { return nil }
    var rest = value.bytes.drop { $0 == .ascii(" ") }
    while rest.last == .ascii(" ") { rest.removeLast() }
    func take(oneOf marks: String) -> UInt8? {
      rest.first.map(marks.utf8.contains) == true ? rest.removeFirst() : nil
    }
    func takeDigits() -> ArraySlice<UInt8> {
      let digits = rest.prefix { $0 >= .ascii("0") && $0 <= .ascii("9") }
      rest.removeFirst(digits.count)
      return digits
    }

    let sign = take(oneOf: "+-")
    let whole = takeDigits()
    let fraction = take(oneOf: ".") == nil ? [] : takeDigits()
    let power =
      rest.isEmpty
      ? 0 : take(oneOf: "eE").flatMap { _ in Int32(String(decoding: rest, as: UTF8.self)) }
    guard let power, !whole.isEmpty || !fraction.isEmpty else { return nil }

    digits = Array((whole + fraction).drop { $0 == .ascii("0") })
    let zeros = digits.reversed().prefix { $0 == .ascii("0") }.count
    digits.removeLast(zeros)
    exponent = digits.isEmpty ? 0 : Int64(power) + Int64(zeros - fraction.count)
    isNegative = sign == .ascii("-") && !digits.isEmpty
  }
}
