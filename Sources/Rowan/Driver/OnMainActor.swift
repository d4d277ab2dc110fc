import Dispatch

private let mainQueueKey: DispatchSpecificKey<Bool> = {
  let key = DispatchSpecificKey<Bool>()
  DispatchQueue.main.setSpecific(key: key, value: true)
  return key
}()

/// Runs `work` now if this is the main actor, and else soon.
///
/// Observation's callbacks and deinitializers can come on any thread, and the
/// standard library can ask which only by trapping.
func onMainActor(_ work: @escaping @MainActor @Sendable () -> Void) {
  if DispatchQueue.getSpecific(key: mainQueueKey) == true {
    MainActor.assumeIsolated(work)
  } else {
    Task { @MainActor in work() }
  }
}
