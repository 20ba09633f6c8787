//! Excel workbooks, written here part by part.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

use crate::{assert_noted, brief, dump, fixture, read};

/// Cell style 1 is a percentage, and 2 a time of day; the others have the formats written here.
const STYLES: &str = r#"<styleSheet><numFmts>
<numFmt numFmtId="164" formatCode="0%_);(0%)"/><numFmt numFmtId="165" formatCode="0\%"/>
<numFmt numFmtId="166" formatCode="[h]:mm"/><numFmt numFmtId="167" formatCode="[mm]:ss"/>
<numFmt numFmtId="168" formatCode="&quot;;&quot;0.0% "/>
</numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="9"/><xf numFmtId="20"/><xf numFmtId="164"/>
<xf numFmtId="165"/><xf numFmtId="166"/><xf numFmtId="167"/><xf numFmtId="168"/><xf numFmtId="46"/>
</cellXfs></styleSheet>"#;

/// A workbook whose sheets have this XML.
fn workbook(sheets: &[String]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let mut part = |name: &str, xml: &str| {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(xml.as_bytes()).unwrap();
    };
    let relation = |id: &str, kind: &str, target: &str| {
        let kind =
            format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(r#"<Relationship Id="{id}" Type="{kind}" Target="{target}"/>"#)
    };
    let (mut names, mut relations) = (String::new(), relation("s", "styles", "styles.xml"));
    for (n, sheet) in sheets.iter().enumerate() {
        names += &format!(r#"<sheet name="S{n}" sheetId="{n}" r:id="r{n}"/>"#);
        relations += &relation(&format!("r{n}"), "worksheet", &format!("worksheets/{n}.xml"));
        part(&format!("xl/worksheets/{n}.xml"), &format!("<worksheet>{sheet}</worksheet>"));
    }
    let root = relation("w", "officeDocument", "xl/workbook.xml");
    part("_rels/.rels", &format!("<Relationships>{root}</Relationships>"));
    part("xl/workbook.xml", &format!("<workbook><sheets>{names}</sheets></workbook>"));
    part("xl/_rels/workbook.xml.rels", &format!("<Relationships>{relations}</Relationships>"));
    part("xl/styles.xml", STYLES);
    zip.finish().unwrap().into_inner()
}

/// Rows of tab-separated cells. `1=0.5` is the number 0.5 in style 1.
fn sheet(rows: &str) -> String {
    let cell = |text: &str| match text.split_once('=') {
        Some((style, number)) => format!(r#"<c s="{style}"><v>{number}</v></c>"#),
        None => format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#),
    };
    let row = |row: &str| format!("<row>{}</row>", row.split('\t').map(cell).collect::<String>());
    format!("<sheetData>{}</sheetData>", rows.lines().map(row).collect::<String>())
}

#[test]
fn a_workbook_gives_the_same_dump() {
    let [table, expected] =
        ["inline.tsv", "home.jsonl"].map(|name| std::fs::read_to_string(fixture(name)).unwrap());
    let dataset =
        read("a.xlsx", workbook(&[sheet("Read me"), sheet(&format!("Lamps\n\n{table}"))])).unwrap();
    assert_eq!(dump(&dataset), expected);
    assert!(dataset.examples[0].origin.to_string().ends_with("a.xlsx[S1]:4"));
    assert_noted(&dataset, "a.xlsx[S0]: this sheet is left out");
}

#[test]
fn cells_read_as_they_were_typed_and_merged() {
    let rows = sheet("意图\t文本\tto\nset\t调到26度\t0=26\n\t调到7%\t1=0.07\n\t定在7:30\t2=0.3125");
    let merged = rows + r#"<mergeCells><mergeCell ref="A2:A1048576"/></mergeCells>"#;
    let expected = ["set: 调到26度 | to=26", "set: 调到7% | to=7%", "set: 定在7:30 | to=7:30"];
    assert_eq!(brief(&read("a.xlsx", workbook(&[merged])).unwrap()), expected);
}

#[test]
fn a_far_cell_costs_no_dense_grid() {
    let far = r#"<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>"#;
    let bytes = workbook(&[sheet("text\tintent\ngo\ta").replace("</sheetData>", far)]);
    let error = read("a.xlsx", bytes).unwrap_err().to_string();
    assert!(error.contains("a.xlsx[S0]:1048576: the text is empty"), "{error}");
}

#[test]
fn a_bomb_is_refused_whatever_size_it_states() {
    for (stated, words) in [(u32::MAX - 1, "limit of 512 MB"), (10, "cannot read this workbook")] {
        let mut bytes = workbook(&[sheet("text\tintent\ngo\ta")]);
        // The first entry of the central directory states its unpacked size at byte 24.
        let entry = bytes.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
        bytes[entry + 24..entry + 28].copy_from_slice(&stated.to_le_bytes());
        let error = read("a.xlsx", bytes).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn a_number_is_read_by_what_its_format_means() {
    let cases = [
        ("3=0.4", "40%"),
        ("4=40", "40"),
        ("7=0.125", "12.5%"),
        ("5=1.0416666666666667", "25:00"),
        ("5=2", "48:00"),
        ("6=0.0625", "90:00"),
        ("8=1.0000115740740741", "24:00:01"),
    ];
    for (cell, typed) in cases {
        let bytes = workbook(&[sheet(&format!("text\tintent\tslot:to\ngo\ta\t{cell}"))]);
        assert_eq!(brief(&read("a.xlsx", bytes).unwrap()), [format!("a: go | to={typed}")]);
    }
}
