import SampleRecords

/// What `--help` prints.
let help: String = """
  Prints the fewest edits that turn one list into another.

  usage: list-diff OLD NEW [FLAGS]

  A .json file holds an array of records, or {"sections": [{"id", "header", "rows"}]}.
  With a flag about fields, such as --key, a .jsonl, .ndjson, .csv or .tsv file holds
  records too. Any other file is a list of lines. OLD or NEW may be - for standard input.
  One with an unknown extension takes the other's format, and an empty one is an empty list.

  reading:
    --key FIELD      the field that identifies a record (default: id); it may be a
                     path, as name.common, or several fields, as region,town
    --section FIELD  group records into sections by this field; give it again to nest
    --input FORMAT   read both files as json, jsonl, csv, tsv or lines
    --rows PATH      take the records from the array or the object at this path of a
                     JSON file; . is the top
    --no-header      a table has no header, so name its columns 1, 2 and so on
    --separator C    a table's cells are separated by this character, or by tab; give
                     it twice if the new file has another
    --no-quotes      a quote in a table is ordinary text
    --comment TEXT   skip each line that starts with this
    --encoding NAME  utf-8 (default), utf-16, utf-16le, latin-1 or windows-1252; give
                     OLD,NEW if the files differ

  comparing:
    --ignore FIELD   leave out this field, such as a timestamp; give it again for more
    --numeric        take two spellings of a number, such as 4 and 4.0, as equal
    --ignore-order   take another order of the rows or the sections as no change
    --no-moves       report a move as a delete and an insert

  printing:
    --format FORMAT  text (default) lists the edits by position, report tells a person
                     what changed, and json adds the batches and the frames
    --width N        lay out the list, or wrap the report, N cells wide (default: 80)
    --html FILE      also write a page that draws both lists and the edits; it
                     replaces only an empty file or an earlier page
    --exit-code      exit with 1 if the files differ (errors exit with 2); git then stops,
                     unless its trustExitCode is set

  A file has at most \(Limit.bytes.most >> 20) MiB, \(Limit.rows.most) rows, \(Limit.sections.most) sections, \(Limit.columns.most) columns,
  and \(Limit.valueDepth.most) levels of JSON.

  examples:
    list-diff old.txt new.txt
    list-diff old.csv new.csv --key Symbol --ignore Updated --format report
    list-diff Samples/Data/orchard-spring.json Samples/Data/orchard-autumn.json --section plot
    list-diff old.json new.json --rows data.items --key name.common --format json
    git show HEAD:prices.csv | list-diff - prices.csv --key Symbol
    GIT_EXTERNAL_DIFF='list-diff --key Symbol --format report --' git diff
  """
