import Rowan

struct Day: Identifiable, Equatable {
  let id: Int
  var photos: [Item<Int>]

  /// Days of about 30 photos.
  static func some(_ count: Int, using random: inout RandomSource) -> [Day] {
    (0..<count).map { day in
      Day(
        id: day,
        photos: (0..<Int.random(in: 25...35, using: &random)).map { Item(id: day * 100 + $0) })
    }
  }
}

struct LazyLibrary: Component {
  var days: RowArray<Day>
  var columns: Int = 4

  func render(_ hooks: Hooks) -> some Component {
    LazySections(days, rows: \.photos, layout: .grid(columns: columns), rowHeight: 3) { day in
      TextLabel("Day \(day.id)")
    } row: { photo in
      TextLabel("Photo \(photo.id)")
    }
  }
}

struct EagerLibrary: Component {
  var days: [Day]
  var columns: Int = 4

  func render(_ hooks: Hooks) -> some Component {
    Each(days) { day in
      ListSection(day.id, header: "Day \(day.id)", layout: .grid(columns: columns)) {
        LazyRows(day.photos, rowHeight: 3) { TextLabel("Photo \($0.id)") }
      }
    }
  }
}
