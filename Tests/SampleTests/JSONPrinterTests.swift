import Foundation
import Rowan
import Testing

@testable import list_diff

@Suite struct JSONPrinterTests {
  @Test(arguments: [true, false]) func aChangesetIsPrintedAsItIsEncoded(isShortest: Bool) throws {
    let flag = isShortest ? "" : #""isShortest":false,"#
    let text = """
      {"rows":{"deleted":[[0,1],[0,2]],"inserted":[[1,0]],\(flag)"moved":[{"from":[0,3],"to":[1,1]}],"updated":[]},\
      "sections":{"deleted":[2],"inserted":[],"moved":[],"updated":[{"from":1,"to":1}]}}
      """
    let changeset = try JSONDecoder().decode(Changeset.self, from: Data(text.utf8))
    let encoder = JSONEncoder()
    encoder.outputFormatting = .sortedKeys
    var output = Output()
    output.write(fieldsOf: changeset)
    let printed = String(decoding: output.buffer, as: UTF8.self)
    let encoded = String(decoding: try encoder.encode(changeset), as: UTF8.self)
    #expect("{\(printed)}" == encoded)
  }
}
