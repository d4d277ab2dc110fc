import SampleCommandLine

/// What a command's flags say about how to read its files.
public struct ReadingOptions: Sendable {
  /// The flags that it takes.
  public static let flags: Set<String> = ["--no-header"]
  /// The options that it takes.
  public static let options: Set<String> = [
    "--key", "--section", "--input", "--rows", "--comment", "--encoding", "--separator",
  ]

  /// The flags that say something about fields. With any of them, a table or JSON Lines holds records.
  private static let fieldFlags: [String] = [
    "--key", "--section", "--no-header", "--separator", "--ignore", "--numeric",
  ]

  let key: RecordKey
  /// The fields that group records into sections, outermost first.
  public let sections: [String]
  let format: InputFormat?
  let rowsPath: String?
  let encoding: Encoding
  let hasHeader: Bool
  let separator: Unicode.Scalar?
  /// What may start a line that is to be skipped.
  let comments: [[UInt8]]
  let givenFieldFlags: [String]
  let warnings: [String]

  /// Checks the flags.
  public init(_ arguments: Arguments) throws(Failure) {
    let keys = arguments.values("--key")
    hasHeader = !arguments.has("--no-header")
    key = RecordKey(keys.last ?? (hasHeader ? "id" : "1"), isNumeric: arguments.has("--numeric"))
    sections = arguments.values("--section")
    rowsPath = arguments.values("--rows").last
    format = try arguments.choice("--input")
    encoding = try arguments.choice("--encoding") ?? .utf8
    separator = try arguments.values("--separator").last.map(Self.separator(named:))
    comments = arguments.values("--comment").map { Array($0.utf8) }
    givenFieldFlags = Self.fieldFlags.filter(arguments.has)
    warnings = keys.count > 1 ? [Self.warning(aboutRepeated: keys)] : []
    guard !comments.contains([]) else {
      throw Failure("--comment needs the text that starts a comment, as in --comment '#'")
    }
    guard sections.count <= Limit.sectionDepth.most else {
      throw Failure(
        "--section is given more than \(Limit.sectionDepth.most) times, which is the nesting limit")
    }
  }

  private init(linesIn encoding: Encoding) {
    self.encoding = encoding
    key = RecordKey("id", isNumeric: false)
    sections = []
    format = .lines
    rowsPath = nil
    hasHeader = true
    separator = nil
    comments = []
    givenFieldFlags = []
    warnings = []
  }

  /// Options that read any text as its lines.
  public var forLines: ReadingOptions { ReadingOptions(linesIn: encoding) }

  /// Whether files with these names would be read as lines.
  public func readsAsLines(_ names: [String]) -> Bool {
    names.allSatisfy { format(of: $0, beside: names) == .lines }
  }

  func format(of name: String, beside others: [String]) -> InputFormat {
    format ?? InputFormat(path: name, beside: others, wantsRecords: !givenFieldFlags.isEmpty)
  }

  private static func separator(named name: String) throws(Failure) -> Unicode.Scalar {
    guard name != "tab" else { return "\t" }
    guard let scalar = Unicode.Scalar(name), scalar.isASCII,
      !"\"\r\n".unicodeScalars.contains(scalar)
    else {
      throw Failure("--separator must be tab or one ASCII character such as '|', not \"\(name)\"")
    }
    return scalar
  }

  private static func warning(aboutRepeated keys: [String]) -> String {
    "--key is given \(keys.count) times, and only the last counts. For a key of several fields, give "
      + "--key \(keys.joined(separator: ","))"
  }
}
