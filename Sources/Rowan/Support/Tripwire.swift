/// Something observable that holds no value: whoever watches it hears when it is tripped.
final class Tripwire: Observable, Sendable {
  private let registrar: ObservationRegistrar = ObservationRegistrar()
  private var wire: Int { 0 }

  func watch() { registrar.access(self, keyPath: \.wire) }
  func trip() { registrar.withMutation(of: self, keyPath: \.wire) {} }
}
