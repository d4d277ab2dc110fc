import SampleCommandLine

/// What a command's flags say about how to read its files.
public struct ReadingOptions: Sendable {
  /// The flags that it takes.
  public static let flags: Set<String> = ["--no-header", "--no-quotes"]
  /// The options that it takes.
  public static let options: Set<String> = [
    "--key", "--section", "--input", "--rows", "--comment", "--encoding", "--separator",
  ]

  static let tableFlags: [String] = ["--no-header", "--no-quotes", "--separator"]
  /// The flags that say something about fields. With any of them, a table or JSON Lines holds records.
  private static let fieldFlags: [String] =
    ["--key", "--section", "--ignore", "--numeric"] + tableFlags

  let key: RecordKey
  /// The fields that group records into sections, outermost first.
  public private(set) var sections: [String]
  private var format: InputFormat?
  private(set) var rowsPath: String?
  let hasHeader: Bool
  let hasQuotes: Bool
  /// Each of these has one value for all the files, or one for each.
  private let encodings: [Encoding]
  private let separators: [UInt8]
  /// What may start a line that is to be skipped.
  private(set) var comments: [[UInt8]]
  private(set) var givenFieldFlags: [String]
  private(set) var warnings: [String] = []

  /// Checks the flags.
  public init(_ arguments: Arguments) throws(Failure) {
    let keys = arguments.values("--key")
    hasHeader = !arguments.has("--no-header")
    hasQuotes = !arguments.has("--no-quotes")
    key = RecordKey(keys.last ?? (hasHeader ? "id" : "1"), isNumeric: arguments.has("--numeric"))
    sections = arguments.values("--section")
    rowsPath = arguments.values("--rows").last
    format = try arguments.choice("--input")
    encodings = try (arguments.values("--encoding").last ?? "utf-8").split(
      separator: ",", omittingEmptySubsequences: false
    )
    .map { name throws(Failure) in try Arguments.choice(named: String(name), of: "--encoding") }
    separators = try arguments.values("--separator").map(Self.separator(named:))
    comments = arguments.values("--comment").map { Array($0.utf8) }
    givenFieldFlags = Self.fieldFlags.filter(arguments.has)
    if keys.count > 1 {
      warnings.append(
        "--key is given \(keys.count) times, and only the last counts. For a key of several fields, give "
          + "--key \(keys.joined(separator: ","))")
    }
    try Limit.sectionFields.check(sections.count)
    guard !comments.contains([]) else {
      throw Failure("--comment needs the text that starts a comment, as in --comment '#'")
    }
    guard max(encodings.count, separators.count) <= 2 else {
      throw Failure(
        "--encoding and --separator each take one value, or one for the old file and one for the new"
      )
    }
  }

  func encoding(ofFile index: Int) -> Encoding { encodings.prefix(index + 1).last ?? .utf8 }
  func separator(ofFile index: Int) -> UInt8? { separators.prefix(index + 1).last }

  /// Options that read any text as its lines.
  public var forLines: ReadingOptions {
    var options = self
    options.format = .lines
    options.rowsPath = nil
    options.sections = []
    options.comments = []
    options.givenFieldFlags = []
    options.warnings = []
    return options
  }

  /// Whether files with these names would be read as lines.
  public func readsAsLines(_ names: [String]) -> Bool {
    names.allSatisfy { format(of: $0, beside: names) == .lines }
  }

  func format(of name: String, beside others: [String]) -> InputFormat {
    format ?? InputFormat(path: name, beside: others, wantsRecords: !givenFieldFlags.isEmpty)
  }

  private static func separator(named name: String) throws(Failure) -> UInt8 {
    guard name != "tab" else { return .ascii("\t") }
    guard name.utf8.count == 1, let byte = name.utf8.first, !"\"\r\n".utf8.contains(byte) else {
      throw Failure("--separator must be tab or one ASCII character such as '|', not \"\(name)\"")
    }
    return byte
  }
}
