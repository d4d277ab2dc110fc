import Rowan

/// JSON text that is safe inside a `script` element. This module cannot import Foundation.
struct JSON {
  let text: String

  static let null: JSON = JSON(text: "null")

  static func number(_ value: Int) -> JSON { JSON(text: String(value)) }
  static func number(_ value: Double) -> JSON {
    Int(exactly: value).map(number) ?? JSON(text: "\(value)")
  }
  static func array(_ values: [JSON]) -> JSON {
    JSON(text: "[\(values.map(\.text).joined(separator: ","))]")
  }

  static func object(_ fields: KeyValuePairs<String, JSON>) -> JSON {
    JSON(text: "{\(fields.map { "\"\($0)\":\($1.text)" }.joined(separator: ","))}")
  }

  static func string(_ value: String) -> JSON {
    var text = "\""
    for scalar in value.unicodeScalars {
      if scalar.value < 0x20 || scalar == "\"" || scalar == "\\" || scalar == "<" {
        text += "\\u" + String(0x10000 + scalar.value, radix: 16).dropFirst()
      } else {
        text.unicodeScalars.append(scalar)
      }
    }
    return JSON(text: text + "\"")
  }
}

@MainActor
extension ListInspector.Entry {
  var json: JSON {
    let counts = RowCounts(old: old.snapshot, new: new.snapshot)
    let batches = (try? changeset.stagedBatches(rowCounts: counts)) ?? []
    return .object([
      "old": old.json, "new": new.json, "changes": changeset.json,
      "batches": .array(batches.map(\.json)), "components": .array(components.map(\.json)),
    ])
  }
}

extension ListLayout {
  fileprivate var json: JSON {
    var layout = self
    layout.measureAll()
    func item(_ row: SnapshotRow?) -> JSON {
      guard let row, let frame = layout.frame(of: row.path) else { return .null }
      let parts = layout.elements(of: row, size: frame).map { $0.json(inCells: isInCells) }
      return .array([.string(CellText.visible(row.id.description)), frame.json, .array(parts)])
    }
    let sections = snapshot.sections.map { section in
      JSON.object([
        "id": .string(CellText.visible(section.id.description)), "header": item(section.header),
        "footer": item(section.footer), "rows": .array(section.rows.map(item)),
      ])
    }
    return .object([
      "width": .number(width), "cells": .number(isInCells ? 1 : 0), "sections": .array(sections),
    ])
  }
}

extension PlacedElement {
  @MainActor
  fileprivate func json(inCells: Bool) -> JSON {
    let width = inCells ? Int(contentFrame.width) : element.kind == .label ? .max : 20
    let text = CellMeasurer().lines(of: element, width: width).joined(separator: "\n")
    return .array([
      .string(element.kind.description), contentFrame.json, .string(text),
      .number(element.style.isBold ? 1 : 0),
    ])
  }
}

extension Frame {
  fileprivate var json: JSON { .array([x, y, width, height].map(JSON.number)) }
}

extension Changeset {
  fileprivate var json: JSON { .object(["sections": sections.json, "rows": rows.json]) }
}

extension Changes {
  /// Both kinds of position print as JSON.
  fileprivate var json: JSON {
    func pairs(_ pairs: [Pair]) -> JSON {
      .array(pairs.map { JSON(text: "[\($0.from),\($0.to)]") })
    }
    return .object([
      "deleted": JSON(text: "\(deleted)"), "inserted": JSON(text: "\(inserted)"),
      "moved": pairs(moved),
      "updated": pairs(updated),
    ])
  }
}

extension Batch {
  /// Each row is its index in the old section, or the complement of its index in the new one.
  fileprivate var json: JSON {
    let after = sections.map { section in
      let rows = (0..<section.rowCount).map { section.row(at: $0, old: \.row, new: { ~$0.row }) }
      return JSON.object([
        "old": section.oldIndex.map(JSON.number) ?? .null,
        "new": section.newIndex.map(JSON.number) ?? .null,
        "rows": .array(rows.map(JSON.number)),
      ])
    }
    return .object(["changes": changes.json, "after": .array(after)])
  }
}

extension MountedComponent {
  fileprivate var json: JSON {
    .object([
      "name": .string(name), "properties": .string(properties),
      "state": .array(state.map(JSON.string)),
      "renders": .number(renderCount), "children": .array(children.map(\.json)),
    ])
  }
}
