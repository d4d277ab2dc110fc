import RowanStorage

/// How the screen stays still while the rows above it are edited, or measured by a scroll upwards.
///
/// Either makes a seam at the top of the screen. The gaps above a seam are then filled from below, so that
/// it rises ahead of the reader. It stops where all the rows above are measured. It is taken out once it
/// lies below the screen, or once the section's top shows.
extension MasonryRows {
  var traits: SectionBox.Traits {
    courses.total.seams > 0 ? [.needsFreezing, .needsMending] : .needsFreezing
  }

  mutating func freeze(_ screen: RowWindow, _ space: RowSpace) {
    let shown = rows(in: screen, space)
    guard !shown.isEmpty else { return }
    pin = makePin(at: shown.lowerBound, space.rows)
  }

  mutating func unfreeze() { pin = nil }

  mutating func keepRows(from row: Int, _ rows: RowBoxes) {
    makeSeam(at: makePin(at: row, rows), rows)
  }

  private func makePin(at row: Int, _ rows: RowBoxes) -> Pin {
    let index = course(of: row)
    let startsCourse = firstRow(ofCourse: index) == row
    return Pin(
      row: row, skyline: startsCourse ? courses[index].start : skyline(before: row, of: rows))
  }

  /// Makes a seam at the pin, unless a change at `row` would stop short of there.
  mutating func keepPin(below row: Int, _ rows: RowBoxes) {
    guard let pin, row < pin.row, firstRow(ofCourse: firstSeam(from: row + 1)) > pin.row else {
      return
    }
    makeSeam(at: pin, rows)
  }

  private mutating func makeSeam(at pin: Pin, _ rows: RowBoxes) {
    let index = course(of: pin.row)
    let later = courses[index].columns.dropFirst(pin.row - firstRow(ofCourse: index))
    var seam = OpenCourse(on: pin.skyline, spacing: columns.lineSpacing, isSeam: true)
    seam.add(later, of: rows, from: pin.row)
    replaceCourses(
      from: pin.row, through: index, with: [seam.closed(before: course(at: index + 1))], rows)
  }

  func mended(in view: SectionWindow, _ space: RowSpace) -> MasonryRows? {
    let screen = view.screen
    let rows = space.rows
    let height = screen.bottom - screen.top
    let firstShown = pin?.row ?? self.rows(in: screen, space).first ?? .max
    var mended = self
    var seam = firstSeam(from: 0)
    while let course = course(at: seam) {
      let (row, top) = (firstRow(ofCourse: seam), courses.total(before: seam).advance)
      let gapTop = skyline(before: row, of: rows).least - columns.lineSpacing
      if gapTop >= screen.bottom || view.showsTop {
        guard gapTop < screen.bottom + 2 * height || isSettled(before: row, rows) else {
          return nil
        }
        mended.relay(row..<row + 1, of: rows)
        return mended
      }
      let next = firstSeam(from: row + 1)
      // One seam is enough to keep the screen still.
      if next < courses.count, courses.total(before: next).advance <= screen.top,
        firstRow(ofCourse: next) <= firstShown
      {
        mended.relay(row..<row + 1, of: rows)
        return mended
      }
      // The rows above a seam that is further down have shown, and must stay where they are.
      let ceiling = screen.top - height / 4 - top
      if course.start.greatest > ceiling, row <= firstShown, !isSettled(before: row, rows),
        mended.raise(seam, toCover: ceiling, rows)
      {
        return mended
      }
      seam = next
    }
    return nil
  }

  /// Lays the rows before a seam upwards from it, towards `ceiling`. Returns false if none can be.
  private mutating func raise(_ index: Int, toCover ceiling: Int, _ rows: RowBoxes) -> Bool {
    var old = courses[index]
    let oldRow = firstRow(ofCourse: index)
    var row = oldRow
    var skyline = old.start
    var chosen: [Skyline.Column] = []
    while row > 1, chosen.count < courseSize, skyline.greatest > ceiling,
      !rows.requests[row - 1].spans(columns: columns.count)
    {
      row -= 1
      chosen.append(skyline.addAbove(rows.items[row].height + columns.lineSpacing))
    }
    guard row < oldRow else { return false }
    // Some of these rows may yet be measured, in an update too.
    if pin == nil { pin = Pin(row: oldRow, skyline: old.start) }

    var seam = OpenCourse(on: skyline, spacing: columns.lineSpacing, isSeam: true)
    seam.add(chosen.reversed(), of: rows, from: row)
    old.isSeam = false
    var replacements = [seam.closed(), old]
    // Else each small scroll would leave a course of its own.
    if seam.count + old.columns.count <= courseSize {
      seam.add(old.columns, of: rows, from: oldRow)
      replacements = [seam.closed(before: course(at: index + 1))]
    }
    replaceCourses(from: row, through: index, with: replacements, rows)
    return true
  }

  /// Replaces all from `row` to the end of a course with courses that start with a seam.
  private mutating func replaceCourses(
    from row: Int, through last: Int, with replacements: [Course], _ rows: RowBoxes
  ) {
    let (first, head) = reopened(before: row, of: rows)
    var runs: [ValueRun<Course>] = []
    runs.append(head.closed(before: replacements[0]), count: 1)
    for course in replacements { runs.append(course, count: 1) }
    courses.replaceSubrange(first..<last + 1, with: runs)
  }
}
