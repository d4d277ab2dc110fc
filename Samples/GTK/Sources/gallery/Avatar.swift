import Foundation
import RowanGTK

/// Stands for the network: after a moment, it draws a little landscape for a name.
@MainActor
enum Avatar {

  /// The sky, the sun and two hills.
  private static let palettes: [[UInt32]] = [
    [0xFDE3B4, 0xF29E4C, 0x83B86F, 0x3E7C4F], [0xCDE7FA, 0xFFFFFF, 0x6FA8DC, 0x2F5F9E],
    [0xF9D5DC, 0xFFF4D6, 0xC9739A, 0x7A3E6B], [0x27355E, 0xF4EBC3, 0x46609B, 0x18223F],
    [0xD8F0DD, 0xF7C948, 0x57B596, 0x1F7A68], [0xFFD9B8, 0xE8603C, 0xB9764B, 0x6E4127],
    [0xE4DDF8, 0xFFE08A, 0x9486D8, 0x574AA0],
  ]

  static func load(_ name: String) async throws -> Bitmap {
    try await Task.sleep(for: .milliseconds(300))
    let side = name.hasPrefix("photo") ? 480 : 80
    let seed = name.utf8.reduce(0) { ($0 * 37 + Int($1)) % 9_973 }
    let palette = palettes[seed % palettes.count]
    return Bitmap(width: side, height: side) { column, row in
      let colour = palette[
        layer(atX: Double(column) / Double(side), y: Double(row) / Double(side), seed: Double(seed))
      ]
      return [16, 8, 0].map { UInt8(truncatingIfNeeded: colour >> $0) } + [255]
    }
  }

  private static func layer(atX x: Double, y: Double, seed: Double) -> Int {
    if y > 0.72 + 0.08 * sin(4 * x + seed) { return 3 }
    if y > 0.56 + 0.09 * sin(5 * x + 2 * seed) { return 2 }
    return hypot(x - 0.5 - 0.18 * sin(seed), y - 0.32) < 0.13 ? 1 : 0
  }
}
