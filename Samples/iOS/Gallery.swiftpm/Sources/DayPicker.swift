import RowanUIKit
import UIKit

/// The view of a ``DayField``.
@MainActor
enum DayPicker {
  private static var today: Date { Calendar.current.startOfDay(for: .now) }

  static func date(inDays days: Int) -> Date {
    Calendar.current.date(byAdding: .day, value: days, to: today) ?? today
  }

  static func make(send: @escaping ViewRegistry.Send) -> UIDatePicker {
    let picker = UIDatePicker(frame: .zero)
    picker.datePickerMode = .date
    picker.preferredDatePickerStyle = .compact
    picker.minimumDate = date(inDays: 1)
    picker.maximumDate = date(inDays: 14)
    let changed = UIAction { [unowned picker] _ in
      let days = Calendar.current.dateComponents([.day], from: today, to: picker.date).day
      send(.value(days ?? 1))
    }
    picker.addAction(changed, for: .valueChanged)
    return picker
  }
}
