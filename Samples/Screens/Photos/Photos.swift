import Foundation
import Rowan

/// A made-up photo, which shows as a plant on a colour.
struct Photo: Identifiable, Equatable {
  private static let tints: [Tint] = [.green, .blue, .orange, .purple, .yellow, .red, .accent]

  let id: Int

  var plant: Plant { Plant.all[id * 5 % Plant.all.count] }
  var tint: Tint { Self.tints[id * id % 11 % Self.tints.count].opacity(0.3) }
  var aspectRatio: Double { [1.5, 0.75, 4.0 / 3, 1, 16.0 / 9, 2.0 / 3, 1.5][id * id % 13 % 7] }
}

struct PhotoDay: Identifiable, Equatable {
  private static let newest: Date = Date(timeIntervalSince1970: 1_767_182_400)

  /// How many days before the newest this is.
  let id: Int
  var photos: [Photo]

  var title: String {
    let date = Self.newest - Double(id) * 24 * 60 * 60
    return date.formatted(.iso8601.year().month().day())
  }

  static func generated(count: Int) -> RowArray<PhotoDay> {
    RowArray(
      (0..<count).map { day in
        PhotoDay(id: day, photos: (0...(7 + day * 13) % 29).map { Photo(id: day * 100 + $0) })
      })
  }
}

extension RowArray<PhotoDay> {
  /// Removes photos, and any day that this leaves empty.
  mutating func removePhotos(_ ids: Set<Photo.ID>) {
    for id in ids {
      guard let index = firstIndex(where: { $0.photos.contains { $0.id == id } }) else { continue }
      self[index].photos.removeAll { $0.id == id }
      if self[index].photos.isEmpty { remove(at: index) }
    }
  }
}

extension Hooks {
  /// The symbol on a photo stands for an image, and so does not grow with the text.
  func symbolSize(_ points: Double) -> Double? {
    theme == .window ? points / traits.textScale : nil
  }
}
