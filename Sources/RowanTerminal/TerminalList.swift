import Dispatch
import Rowan

#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

/// Runs a component as a full-screen list in the terminal.
///
/// ```swift
/// try await TerminalList(ChoreList(initial: chores)).run()
/// ```
@MainActor
public final class TerminalList {
  /// Standard input or output is not a terminal.
  public struct UnavailableError: Error, CustomStringConvertible {
    /// What is wrong.
    public let description: String =
      "An interactive list needs a terminal on standard input and output."
  }

  /// Whether standard input and output are a terminal.
  public static var isAvailable: Bool { TerminalDevice.isAvailable }

  private let screen: ListScreen
  private var decoder: KeyDecoder = KeyDecoder()
  /// Nil while the list is not running.
  private var device: TerminalDevice?
  private var shown: ScreenBuffer?
  private var isDrawScheduled: Bool = false
  private var escapeTimer: Task<Void, Never>?
  private var spinnerTimer: Task<Void, Never>?
  private var finish: (() -> Void)?

  /// Mounts a component.
  public init(_ root: some Component) {
    screen = ListScreen(root)
    screen.palette = TerminalDevice.palette
    screen.onChange = { [weak self] in self?.scheduleDraw() }
  }

  /// The list's driver.
  public var driver: ListDriver { screen.driver }

  /// A line of your own, shown above the key hints.
  public var status: String? {
    get { screen.status }
    set { screen.status = newValue }
  }

  /// Gives the list a loader for each `Picture(loading:)`. An image here is text, such as an emoji.
  public func loadPictures(
    with loader: @escaping @MainActor (_ source: String) async throws -> String
  ) {
    screen.pictures = ListPictures(driver, loader: loader)
    screen.pictures?.onLoad = { [weak self] _ in self?.scheduleDraw() }
  }

  /// Shows the list until the user quits, ``quit()`` is called or the task is cancelled.
  ///
  /// The terminal is restored then, on suspend, and before Ctrl-C or `SIGTERM` ends the process.
  public func run() async throws(UnavailableError) {
    guard Self.isAvailable else { throw UnavailableError() }
    guard device == nil else { return }
    device = TerminalDevice()
    driver.defersPrinting = true
    let numbers = [SIGWINCH, SIGTSTP, SIGCONT, SIGINT, SIGTERM, SIGHUP, SIGQUIT]
    let handlers = numbers.map { signal($0, SIG_IGN) }
    var sources: [any DispatchSourceProtocol] = numbers.map { number in
      listen(to: DispatchSource.makeSignalSource(signal: number, queue: .main)) {
        self.received(number)
      }
    }
    sources.append(
      listen(
        to: DispatchSource.makeReadSource(fileDescriptor: STDIN_FILENO, queue: .main), readInput))
    takeOver()

    let (ended, continuation) = AsyncStream<Void>.makeStream()
    finish = { continuation.finish() }
    for await _ in ended {}

    for source in sources { source.cancel() }
    device.take()?.restore()
    driver.defersPrinting = false
    for (number, handler) in zip(numbers, handlers) { signal(number, handler) }
  }

  /// Makes ``run()`` return.
  public func quit() { finish.take()?() }

  private func listen(
    to source: some DispatchSourceProtocol, _ handler: @escaping @MainActor () -> Void
  )
    -> any DispatchSourceProtocol
  {
    source.setEventHandler { MainActor.assumeIsolated(handler) }
    source.activate()
    return source
  }

  private func takeOver() {
    device?.takeOver()
    shown = nil
    fitWindow()
  }

  private func fitWindow() {
    if let size = device?.size { screen.resize(width: size.width, height: size.height) }
    draw()
  }

  private func received(_ number: Int32) {
    switch number {
    case SIGWINCH:
      shown = nil
      fitWindow()
    case SIGCONT:
      takeOver()
    case SIGTSTP:
      device?.restore()
      kill(getpid(), SIGSTOP)
    default:
      device?.restore()
      exit(128 + number)
    }
  }

  private func readInput() {
    guard finish != nil else { return }
    guard let bytes = device?.receive() else { return quit() }
    handle(decoder.decode(bytes))
    escapeTimer.take()?.cancel()
    guard decoder.endsInEscape else { return }
    escapeTimer = Task {
      if (try? await Task.sleep(for: .milliseconds(100))) != nil { handle(decoder.timeOut()) }
    }
  }

  private func handle(_ inputs: [TerminalInput]) {
    if screen.handle(inputs) { draw() } else { quit() }
  }

  private func scheduleDraw() {
    guard !isDrawScheduled, device != nil else { return }
    isDrawScheduled = true
    Task {
      if isDrawScheduled { draw() }
    }
  }

  private func draw() {
    driver.flush()
    isDrawScheduled = false
    let next = screen.draw()
    device?.send(next.output(replacing: shown))
    shown = next
    turnSpinnersSoon()
  }

  private func turnSpinnersSoon() {
    guard screen.spinner.isShown, spinnerTimer == nil else { return }
    spinnerTimer = Task { [weak self] in
      try? await Task.sleep(for: .milliseconds(100))
      self?.spinnerTimer = nil
      self?.screen.spinner.turn()
      self?.scheduleDraw()
    }
  }
}
