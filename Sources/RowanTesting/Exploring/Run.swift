import Rowan

/// What an exploration works on, and what it checks.
@MainActor
struct Subject {
  let makeList: () -> TestList
  let check: (TestList) throws -> Bool
  let patience: Duration
  let script: ScriptWriter
  let log: ScriptLog?
  let loadWatch: LoadWatch = LoadWatch()
}

/// Why a run failed.
struct Failure {
  enum Kind: Equatable {
    case check
    case diagnostic(Diagnostic.Kind)
    /// An action threw, as when the strict view rejects a batch.
    case fault
  }

  let kind: Kind
  let message: String
}

/// One fresh copy of the component, and the steps that it has taken.
@MainActor
final class Run {
  let list: TestList
  private(set) var steps: [Step] = []
  /// The run takes no steps after this.
  private(set) var failure: Failure?
  /// How many steps have waited for something real, and so may have been slow.
  private(set) var realWaitCount: Int = 0
  /// How many of those took longer than another thread needs to release a task.
  private(set) var slowWaitCount: Int = 0
  private let subject: Subject

  init(_ subject: Subject) {
    self.subject = subject
    subject.log?.restart(with: subject.script.opening)
    list = subject.makeList()
    do {
      try list.update()
      failure = checked()
    } catch {
      failure = Failure(kind: .fault, message: "\(error)")
    }
  }

  /// Returns false, and leaves the step out, if it names something that is not there.
  @discardableResult
  func take(_ step: Step) async throws -> Bool {
    guard failure == nil else { return false }
    subject.log?.append(subject.script.line(for: step))
    do {
      try await step.perform(on: list, patience: subject.patience) { time in
        realWaitCount += 1
        if time >= .milliseconds(10) { slowWaitCount += 1 }
      }
      steps.append(step)
      failure = checked()
    } catch let cancellation as CancellationError {
      throw cancellation
    } catch  where list.faultCount > 0 {
      steps.append(step)
      failure = Failure(kind: .fault, message: "\(error)")
    } catch {
      subject.log?.restart(with: subject.script.opening + steps.map(subject.script.line))
      return false
    }
    return true
  }

  /// Takes those of some steps that it can, on a fresh copy. One that names a sleep past the last ends the
  /// last, since leaving out earlier steps leaves fewer sleeps.
  static func playing(_ steps: [Step], on subject: Subject) async throws -> Run {
    let run = Run(subject)
    for step in steps {
      if case .endSleep(let index) = step {
        try await run.take(.endSleep(min(index, run.list.tasks.sleepCount - 1)))
      } else {
        try await run.take(step)
      }
    }
    return run
  }

  private func checked() -> Failure? {
    subject.loadWatch.look(at: list)
    if let diagnostic = list.diagnostics.first {
      return Failure(kind: .diagnostic(diagnostic.kind), message: diagnostic.description)
    }
    do {
      return try subject.check(list)
        ? nil : Failure(kind: .check, message: "The check does not hold.")
    } catch {
      return Failure(kind: .check, message: "The check threw: \(error)")
    }
  }
}
