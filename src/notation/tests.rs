use super::*;
use crate::game::{Cell, Layout};

const CLEAN: &str = "5x3/3\n01...\n01F..\n012..\n";

fn refusal(text: &str) -> String {
    position(text.as_bytes(), None).unwrap_err().to_string()
}

#[test]
fn a_position_reads_the_same_however_it_is_typed() {
    for text in [
        CLEAN,
        "\u{feff}5x3/3\r\n01...\r\n01F..\r\n012..\r\n",
        "5x3/3\r01...\r01F..\r012..",
        "\n\nStuck on 2024-12-25\n5X3X3\n\n01... \n\n  01f..\n012..\n\nAny ideas?\n",
        "2024\n5 x 3 / 3\n0 1 - ? #\n0\t1\tF\th\tH\n0, 1, 2, ., .\n",
        "5x3/3;;;;;\n0;1;.;.;.;\n;;;;;\n\"0\";\"1\";\"F\";\".\";\".\";\n0;1;2;.;.;\n",
        "５ｘ３／３\n０１．．．\n０　１　Ｆ。。\n012..\n",
        "```\nMy game (5×3/3):\n01…\n01F..\n012..\n```\n",
        "5x3/3  Mines left: 2\n  0 1 2 3 4\n0 0 1 . . .\n1 0 1 \x1b[31mF\x1b[0m . .\n2 0 1 2 . .\n> ",
        "5x3/3\n  0 1 2 3 4\n0 . . . . .\n1 . . . . .\n2 . . . . .\n> 0 0\n\
         5x3/3\n  0 1 2 3 4\n0 0 1 . . .\n1 0 1 F . .\n2 0 1 2 . .\n",
    ] {
        let read = position(text.as_bytes(), None).map(|view| position_text(&view.into()));
        assert_eq!(read.as_deref(), Ok(CLEAN), "{text}");
    }
}

#[test]
fn a_position_reads_the_same_in_every_encoding() {
    let text = "残局\n5x3/3\n０1...\n01F..\n012..\n";
    let units = || text.encode_utf16();
    for bytes in [
        encoding_rs::GBK.encode(text).0.into_owned(),
        [0xfeff].into_iter().chain(units()).flat_map(u16::to_le_bytes).collect(),
        [0xfeff].into_iter().chain(units()).flat_map(u16::to_be_bytes).collect(),
    ] {
        assert_eq!(position_text(&position(&bytes, None).unwrap().into()), CLEAN);
    }
}

#[test]
fn a_name_is_read_as_its_reader_would_have_typed_it() {
    use crate::text::Language::{Chinese, English};
    let gbk = |name: &str| encoding_rs::GBK.encode(name).0.into_owned();
    for name in ["王嘉宁", "Wang 王", "李喆", "匿", "陈晨"] {
        assert_eq!(encoding::decode_for(Chinese, &gbk(name)), name);
    }
    assert_eq!(encoding::decode_for(English, &gbk("王嘉宁")), "王嘉宁");
    for name in ["Müller", "José", "Gonçalves", "Kääriäinen", "Émile", "Conceição", "Größe"]
    {
        let line = format!("Player: {name}");
        assert_eq!(encoding::decode_for(English, &encoding_rs::WINDOWS_1252.encode(&line).0), line);
        assert_eq!(encoding::decode_for(Chinese, line.as_bytes()), line);
    }
}

#[test]
fn the_total_comes_from_the_text_then_the_option_then_the_level() {
    let total = |text: &str, mines| position(text.as_bytes(), mines).unwrap().spec().mines();
    let beginner = ".........\n".repeat(9);
    assert_eq!(total(CLEAN, Some(5)), 3);
    assert_eq!(total(&beginner, Some(5)), 5);
    assert_eq!(total(&beginner, None), 10);
}

#[test]
fn a_first_row_that_counts_up_is_no_line_of_column_numbers() {
    let view = position(b"0 1 2\n0 1 .\n", Some(1)).unwrap();
    assert_eq!(view.rows(), ["012", "01."]);
}

#[test]
fn column_numbers_may_be_stacked() {
    let text = "                      1 1\n  0 1 2 3 4 5 6 7 8 9 0 1\n0 0 1 . . . . . . . . . F\n";
    assert_eq!(position(text.as_bytes(), Some(1)).unwrap().rows(), ["01.........F"]);
}

#[test]
fn what_is_ambiguous_is_refused_with_its_line() {
    for (text, cause) in [
        ("01...\n01F.\n012..", "line 2: Row 1 has 4 cells"),
        ("01z..\n01F..\n012..", "line 1: \"z\""),
        (".1 1.\n.1 1.\n.1 1.", "line 1: A space could"),
        (". 1   1 .\n. 1   1 .", "A space could"),
        ("  1.\n111.\n....", "A space could"),
        ("..1#\n..1#", "\".\" could mean"),
        ("--1x\n--11", "\"-\" could mean"),
        ("[[0, 1],\n [0 1]]", "line 2: The list"),
        ("[[0, 1], [0, 13]]", "\"13\" is not one cell"),
        ("rows: 1\ncolumns: 2\n[view]\n1U", "\"mines\" line"),
        ("rows: 2\ncolumns: 2\nmines: 1\n[view]\n1U", "line 4: The size is given as 2x2/1"),
        ("rows: 1\ncolumns: 2\nmines: 1\n[real]\n1*", "layout"),
        ("01...\n01F..\n019..", "line 3: \"9\""),
        ("3x5/3\n01...\n01F..\n012..", "line 1: The size is given as 3x5/3"),
        ("5x3/15\n01...\n01F..\n012..", "line 1: 15 mines do not fit"),
        ("1.0,.\n1.0,.", "line 1: \"1.0\" is not one cell"),
        ("0,n/a,.\n0,1,.", "line 1: \"n/a\""),
        ("0 none .\n0 1 .", "line 1: \"n\""),
        ("about 0,1,.\n0,1,.", "line 1: \"about\""),
        ("1,,1\n1,,1", "line 1: A cell is empty"),
        ("2x1/1\n1.\n2x1/1\n.1", "line 3: A second board"),
        ("  0 1 2\n0 . . .\n2 . . .", "line 3: Row 1 has 4 cells"),
        ("01...\n01F..\n012..", "--mines"),
        ("3 3 2\n1 . .\n1 . .\n. . .", "line 1: This line could be the size"),
        ("2 2\n. .\n1 1", "2x2/MINES if it is the size, or else put 2x3/MINES"),
        ("01$$$\n01$$$\n012$$", "line 1: \"$\" at row 0, column 2"),
        ("01oo+\n01111\n00000", "line 1: \"o\""),
        ("__1#\n__1#", "\"_\" could mean"),
        ("..*\n...", "layout"),
        ("Dear Sir", "no board"),
        ("", "no board"),
        ("\0\x01\x02", "not text"),
    ] {
        assert!(refusal(text).contains(cause), "{text}: {}", refusal(text));
    }
    assert!(refusal(&".".repeat(1001)).contains("1000"));
}

#[test]
fn a_layout_reads_the_same_as_text_as_mbf_and_as_a_finished_game() {
    let expected = Layout::from_rows(&["..*", "*.."]).unwrap();
    assert_eq!(mbf::write(&expected).unwrap(), [3, 2, 0, 2, 2, 0, 0, 1]);
    for bytes in [
        &b"..*\n*..\n"[..],
        b"Two mines\r\n3x2/2\r\n- - *\r\n* - -\r\n",
        b"00*\n*00",
        b"3x2/2\n  0 1 2\n0 1 2 F\n1 F 2 1\nYou win",
        &[3, 2, 0, 2, 0, 1, 2, 0],
        b"03 02 00 02 00 01 02 00\n",
        b"2 3\n..*\n*..\n",
        b"||:one:||||:two:||||:bomb:||\n||:boom:|| ||:two:|| ||:one:||",
        b"rows: 2\ncolumns: 3\nmines: 2\n[real]\n12*\n*21\n[view]\n1UU\nUUU",
        b"[[1, 2, -1], [-1, 2, 1]]",
        br#"[["E","E","M"],["M","E","E"]]"#,
        b" |123|\n-|---|\n1|12X|\n2|X21|\n-|---|",
        b"3x2:0,0,u30",
        b"https://example.org/mines.html#3x2n2%3A30",
    ] {
        assert_eq!(layout(bytes).as_ref(), Ok(&expected));
    }
}

#[test]
fn a_faulty_layout_is_refused_with_the_cause() {
    for (bytes, cause) in [
        (&b"3x2/1\n..*\n*.."[..], "holds 2"),
        (b"01.\n01.", "row 0, column 1"),
        (b"..#\n#..", "no mine"),
        (b"..*\n~..", "row 1, column 0"),
        (b"3x2:0,0,u3", "cut short"),
        (b"3x2:2,0,u30", "mistyped"),
        (b"9x9:r10,u,0a1b", "no mines yet"),
        (&[3, 2, 0, 2, 0, 1, 2], "byte 7"),
        (&[3, 2, 0, 2, 0, 1, 3, 0], "byte 6"),
        (&[3, 2, 0, 2, 0, 1, 0, 1], "twice"),
    ] {
        let refusal = layout(bytes).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn other_programs_notations_read_as_ours() {
    let board = "# MINESWEEPER-BOARD v0.1\n\nauthor: x\nrows: 3\ncolumns: 5\nmines: 3\n";
    for text in [
        &format!("{board}\n[real]\n01121\n01*3*\n0123*\n\n[view]\n01U?U\n01#UU\n012UU\n"),
        &format!("{board}[view]\n0️⃣1️⃣⬜❓⬜\n0️⃣1️⃣🚩⬜⬜\n0️⃣1️⃣2️⃣⬜⬜"),
        "01UUU\n01XUU\n012UU",
        "[[0, 1, 10, 10, 12],\n [0, 1, 11, 10, 10],\n [0, 1, 2, 10, 10]]",
        "board = ['01???', '01x??', '012??']",
        r#"[["0","1","?","?","?"],["0","1","x","?","?"],[0,1,2,"?","?"]]"#,
        "0 1 ? ? ?\n0 1 x ? ?\n0 1 2 ? ?",
        "5x3x3\n01???\n01x??\n012??",
        "3 5 3\n01...\n01F..\n012..",
        "01___\n01x__\n012__",
        "Title\n_____\n01...\n01F..\n012..\n____________",
        r#"[["B","1","E","E","E"],["B","1","M","E","E"],["B","1","2","E","E"]]"#,
        " │12345│\n—│—————│\n1│/1...│\n2│/1*..│\n3│/12..│\n—│—————│\nSet/unset mines marks: ",
        " |12345|\n-|-----|\n1|.....|\n2|.....|\n3|.....|\n-|-----|\n> 1 1 free\n\
         \n |12345|\n-|-----|\n1|/1...|\n2|/1*..|\n3|/12..|\n-|-----|\n",
        "[Help]\n~~~\n01...\n01F..\n012..\n~~~",
    ] {
        let read = position(text.as_bytes(), Some(3)).map(|view| position_text(&view.into()));
        assert_eq!(read.as_deref(), Ok(CLEAN), "{text}");
    }
}

#[test]
fn what_only_looks_ambiguous_is_read() {
    for (text, rows) in [
        ("1?\n..", &["1.", ".."][..]),
        ("  1 . .\n  1 2 .", &["1..", "12."]),
        ("4x1/2\n.1 1.", &[".11."]),
        ("1x2x1\n11211", &["1F2F1", "11211"]),
        ("2x3/2\n2 2\n. .\n1 1", &["22", "..", "11"]),
        (". . .\n2 3 1\n. 1 .\n. . .", &["...", "231", ".1.", "..."]),
        ("012\n___", &["012", "..."]),
        ("___\n___", &["...", "..."]),
        ("2 2\n..\n11", &["..", "11"]),
        ("2 3 1\n01.\n01.", &["01.", "01."]),
    ] {
        assert_eq!(position(text.as_bytes(), Some(1)).unwrap().rows(), rows, "{text}");
    }
}

#[test]
fn a_request_takes_the_symbols_of_a_file_but_no_title() {
    let rows = ["１?H#", "-*fx", "U~ 1 2"];
    let diagram = Diagram::of_rows(&rows).unwrap();
    assert_eq!(Diagram::read(rows.join("\n").as_bytes()).as_ref(), Ok(&diagram));
    assert_eq!(diagram.hidden, [Cell::new(2, 1)]);
    for rows in [&["Title", "01..."][..], &[".1 1."], &[""], &[]] {
        assert!(Diagram::of_rows(rows).is_err(), "{rows:?}");
    }
}

#[test]
fn a_masked_game_id_gives_its_mines_and_its_first_click() {
    let (layout, start) = layout::layout_and_start(b"7x5:3,1,m8c339271c").unwrap();
    assert_eq!(layout.rows(), ["*.....*", ".*....*", ".......", "..**..*", "*.....*"]);
    assert_eq!(start, Some(Cell::new(1, 3)));
}

#[test]
fn a_paste_is_told_to_be_a_position_or_a_layout() {
    let read = |text: &str| match Pasted::read(text.as_bytes()) {
        Ok(Pasted::Position(position)) => format!("{:?} {:?}", position.rows(), position.mines()),
        Ok(Pasted::Layout(code)) => code.layout.rows().concat(),
        Err(problem) => problem.key().to_owned(),
    };
    assert_eq!(read("1~\n.."), r#"["1~", ".."] None"#);
    assert_eq!(read("2x1/1\n1."), r#"["1."] Some(1)"#);
    for layout in ["..*\n*..", "12*\n*21", "3x2:30", "03 02 00 02 00 01 02 00"] {
        assert_eq!(read(layout), "..**..", "{layout}");
    }
    assert_eq!(read("Dear Sir"), "notation-no-board");
}
