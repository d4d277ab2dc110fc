/// The one spelling that all spellings of a decimal number share, such as `4.5` for `4.50` and `45e-1`. Two numbers are
/// equal just if these are.
///
/// Nil for text that is no number. A leading zero or plus makes it a code, as in `01234` or `+4455`.
func standardNumber(_ text: ArraySlice<UInt8>) -> String? {
  var rest = text.drop { $0 == .ascii(" ") }
  while rest.last == .ascii(" ") { rest.removeLast() }
  func take(oneOf marks: String) -> Bool {
    rest.first.map(marks.utf8.contains) == true && rest.popFirst() != nil
  }
  func takeDigits() -> ArraySlice<UInt8> {
    let digits = rest.prefix(while: \.isDigit)
    rest.removeFirst(digits.count)
    return digits
  }

  let sign = take(oneOf: "-") ? "-" : ""
  let whole = takeDigits()
  let fraction = take(oneOf: ".") ? takeDigits() : []
  let power =
    rest.isEmpty ? 0 : take(oneOf: "eE") ? Int32(String(decoding: rest, as: UTF8.self)) : nil
  guard let power, whole.count + fraction.count > 0, whole.count < 2 || whole.first != .ascii("0")
  else { return nil }

  var digits = (whole + fraction).drop { $0 == .ascii("0") }
  let point = digits.count - fraction.count + Int(power)
  while digits.last == .ascii("0") { digits.removeLast() }
  return digits.isEmpty
    ? "0" : sign + spell(String(decoding: digits, as: UTF8.self), pointAfter: point)
}

/// A number whose point is far from its digits gets an exponent, so that `1e999999999` stays short.
private func spell(_ digits: String, pointAfter point: Int) -> String {
  guard (-40...digits.count + 40).contains(point) else {
    return "\(digits)e\(point - digits.count)"
  }
  if point <= 0 { return "0." + String(repeating: "0", count: -point) + digits }
  if point >= digits.count { return digits + String(repeating: "0", count: point - digits.count) }
  return digits.prefix(point) + "." + digits.dropFirst(point)
}
