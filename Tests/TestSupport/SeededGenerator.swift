import Rowan

/// A random test or workload is the same on every run.
package typealias SeededGenerator = RandomSource

extension RandomSource {
  package init(seed: Int) { self.init(seed: UInt64(truncatingIfNeeded: seed)) }

  package mutating func below(_ bound: Int) -> Int { Int(next() % UInt64(bound)) }

  package mutating func oneIn(_ odds: Int) -> Bool { below(odds) == 0 }

  package mutating func pick<Value>(_ values: [Value]) -> Value { values[below(values.count)] }
}
