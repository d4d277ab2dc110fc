import Rowan

@MainActor
extension ListInspector.Entry {
  var json: JSON {
    let excerpt = UpdateExcerpt(changeset, from: old.snapshot, to: new.snapshot)
    let batches = (try? excerpt.changeset.stagedBatches(rowCounts: excerpt.rowCounts)) ?? []
    return .object([
      "old": old.json(rows: excerpt.oldRows, buildsRows: buildsRows),
      "new": new.json(rows: excerpt.newRows, buildsRows: buildsRows),
      "changes": excerpt.changeset.json, "batches": .array(batches.map(\.json)),
      "components": .array(components.map(\.json)),
    ])
  }
}

extension ListLayout {
  fileprivate func json(rows: [[Int]], buildsRows: Bool) -> JSON {
    var layout = self
    let isWhole = rows.reduce(0) { $0 + $1.count } == snapshot.rowCount
    if snapshot.lazyRowCount == 0 || (buildsRows && isWhole) { layout.measureAll() }
    func item(_ row: SnapshotRow?) -> JSON { layout.json(of: row, buildsRows: buildsRows) }
    let sections = snapshot.sections.enumerated().map { index, section in
      JSON.object([
        "id": .string(CellText.visible(section.id.description)), "header": item(section.header),
        "footer": item(section.footer), "rows": .array(rows[index].map { item(section.rows[$0]) }),
        "background": layout.background(ofSection: index)?.json ?? .null,
        "carousels": layout.carouselsJSON(around: index),
      ])
    }
    return .object([
      "width": .number(width), "cells": .number(isInCells ? 1 : 0), "sections": .array(sections),
    ])
  }

  /// An item is its id, its frame, its parts, its position and its decorations.
  private func json(of row: SnapshotRow?, buildsRows: Bool) -> JSON {
    guard let row, let frame = frame(of: row.path) else { return .null }
    let id = CellText.visible(row.id.description)
    var parts = [JSON.placeholder(for: id, in: frame)]
    var decorations = [row.path.rowPath.flatMap { separator(after: $0) }]
    if row.isBuilt || buildsRows {
      parts = elements(of: row, size: frame).map { $0.json(inCells: isInCells) }
      decorations.append(row.path.rowPath.flatMap { background(ofRow: $0) })
    }
    return .array([
      .string(id), frame.json, .array(parts), .number(row.path.rowPath?.row ?? 0),
      .array(decorations.compactMap { $0?.json }),
    ])
  }

  /// Each is its opening section, its frame, and whether this section is a part of it, and not one
  /// of its slides. The outermost comes first.
  private func carouselsJSON(around index: Int) -> JSON {
    let lanes = carousels(around: index).reversed().map { opening in
      let isOwn = snapshot.sections[opening].depth == snapshot.sections[index].depth
      let frame = frame(ofSection: opening, includingNested: true)
      return JSON.array([.number(opening), frame?.json ?? .null, .number(isOwn ? 1 : 0)])
    }
    return .array(lanes)
  }
}

extension JSON {
  /// The one part of a lazy row that was not built.
  fileprivate static func placeholder(for id: String, in frame: Frame) -> JSON {
    let area = Frame(x: 0, y: 0, width: frame.width, height: frame.height)
    return .array([.string("unbuilt"), area.json, .string("\(id) (not built)"), .number(0)])
  }
}

extension PlacedElement {
  @MainActor
  fileprivate func json(inCells: Bool) -> JSON {
    let width = inCells ? Int(contentFrame.width) : element.kind == .label ? .max : 20
    let text = CellMeasurer().lines(of: element, width: width).joined(separator: "\n")
    return .array([
      .string(element.kind.description), contentFrame.json, .string(text),
      .number(element.style.textWeight?.isBold == true ? 1 : 0),
    ])
  }
}

extension ListDecoration {
  fileprivate var json: JSON {
    let named: [Tint: String] = [.card: "var(--surface)", .separator: "var(--soft)"]
    // The page keeps its own ink, which must stay legible.
    let colour = named[tint] ?? "rgb(\(tint.red) \(tint.green) \(tint.blue) / 25%)"
    return .array([
      .number(kind == .separator ? 1 : 0), frame.json, .string(colour), .number(cornerRadius),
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
