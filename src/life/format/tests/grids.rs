use super::*;
use crate::life::Rule;

const ROWS: [[bool; 3]; 3] = [[false, true, true], [true, true, false], [false, true, false]];

#[test]
fn any_two_symbols_with_any_separator_and_line_end_are_a_grid() {
    let symbols = [
        ("0", "1"),
        (".", "#"),
        (".", "X"),
        ("-", "*"),
        ("_", "@"),
        ("□", "■"),
        ("⬜", "⬛"),
        ("", "x"),
        ("", "1"),
        ("0.0", "1.0"),
        ("0.000e+00", "1.000e+00"),
        ("False", "True"),
        ("FALSCH", "WAHR"),
        ("\"0\"", "\"1\""),
    ];
    for (dead, alive) in symbols {
        for separator in ["", " ", ",", ", ", ";", "\t"] {
            let needs_more =
                separator.is_empty() && alive.chars().count() > 1 || dead.is_empty() && matches!(separator, "" | " ");
            for end in ["\n", "\r\n", "\r"].into_iter().filter(|_| !needs_more) {
                let text = ROWS
                    .map(|row| row.map(|is_alive| if is_alive { alive } else { dead }).join(separator) + end)
                    .concat();
                assert_eq!((shape(&text), findings(&text)), (cells(&R_PENTOMINO), Vec::new()), "{text:?}");
            }
        }
    }
}

#[test]
fn arrays_tables_and_coordinates_are_read_as_programs_print_them() {
    for text in [
        "[[0, 1, 1], [1, 1, 0], [0, 1, 0]]",
        "[[0 1 1]\n [1 1 0]\n [0 1 0]]",
        "array([[0., 1., 1.],\n       [1., 1., 0.],\n       [0., 1., 0.]])",
        "int[][] board = {\n  {0, 1, 1},\n  {1, 1, 0},\n  {0, 1, 0},\n};",
        "[0 1 1; 1 1 0; 0 1 0]",
        "[\".##\", \"##.\", \".#.\"]",
        "+---+---+---+\n|   | X | X |\n+---+---+---+\n| X | X |   |\n+---+---+---+\n|   | X |   |\n+---+---+---+",
        "┌───┬───┬───┐\n│   │ ■ │ ■ │\n│ ■ │ ■ │   │\n│   │ ■ │   │\n└───┴───┴───┘",
        "Generation 1:\n3 3\n.##\n##.\n.#.",
        "\u{feff}0;1;1\r\n1;1;0\r\n0;1;0\r\n;;\r\n",
        "[(11, 5), (12, 5), (10, 6), (11, 6), (11, 7)]",
        "R pentomino\n1 0\n2 0\n0 1\n1 1\n1 2",
        "# y,x\n0,1\n0,2\n1,0\n1,1\n2,1",
        "row_index;col_index\n0;1\n0;2\n1;0\n1;1\n2;1",
        "# (row, col)\n[(0, 1), (0, 2), (1, 0), (1, 1), (2, 1)]",
        "[(np.int64(1), np.int64(0)), (np.int64(2), np.int64(0)), (0, 1), (1, 1), (1, 2)]",
        "grid = [\n    \".##\",\n    \"##.\",\n    \".#.\",\n]",
        "A = [0 1 1; ...\n 1 1 0; ...\n 0 1 0];",
        "-++-\n++--\n-+--",
        "NA,1,1\n1,1,NA\nNA,1,NA",
        "x,y\n1,0\n2,0\n0,1\n1,1\n1,2",
        "row,col\n0,1\n0,2\n1,0\n1,1\n2,1",
    ] {
        assert_eq!((shape(text), findings(text)), (cells(&R_PENTOMINO), Vec::new()), "{text:?}");
    }
}

#[test]
fn empty_rows_keep_their_place() {
    for text in ["1,,\n,,\n,,1", "1\t\t\n\t\t\n\t\t1", "1\n\n,,1", "+--\n---\n--+", "100\n000\n001"] {
        assert_eq!(shape(text), cells(&[(0, 0), (2, 2)]), "{text:?}");
    }
}

#[test]
fn what_was_left_out_or_decided_is_remarked() {
    let symbols = Finding::ChosenSymbols { dead: "b".into(), alive: "w".into() };
    for (text, finding) in [
        (",0,1,2\n0,0,1,1\n1,1,1,0\n2,0,1,0", Finding::Labels),
        ("bwwb\nwwbb\nbwbb", symbols),
        (" ##\n##\n #", Finding::BlanksAreCells),
        ("011\n\n110\n\n010", Finding::BlankLine { is_row: false }),
        ("Before\n011\n110\n010\nAfter\n111\n100\n110", Finding::LeftOver),
        ("#DIV/0!,1,1\n0,1,1\n1,1,0\n0,1,0", Finding::LeftOver),
        ("[[Infinity,1,1],[0,1,1],[1,1,0],[0,1,0]]", Finding::LeftOver),
        (",1,,,,Name: A\n,1,1,,,\n1,1,,,,\n,1,,,,", Finding::LeftOver),
        (".##\n##.\n.#.\n#.#  <- the last row", Finding::LeftOver),
        (".O.  top\n.OO\nOO.\n.O.", Finding::LeftOver),
        ("\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,1,1\n\"2\",1,1,0\n\"3\",0,1,0", Finding::Labels),
        ("-----\n| **|\n|** |\n| * |\n-----", Finding::BlanksAreCells),
        ("b2o$2o$bo!\n3o$o!", Finding::LeftOver),
        ("!Name: One\n.OO\nOO\n.O\n!Name: Two\nOOO", Finding::LeftOver),
        ("[[0,1,1],[1,1,0],[0,1,0]", Finding::UnclosedBracket),
        ("x = 3, y = 9\nb2o$2o$bo", Finding::MissingRows { stated: 9, found: 3 }),
        ("x = 3, y = 3, rul = B36/S23\nb2o$2o$bo!", Finding::UnknownKey("rul".into())),
        ("x = 3, y = 3\nb2o$2o$bo!\n#C [[ PASTE 3o! 9 9 ]]", Finding::ViewerScript),
        ("! Rule: B36/S23\n.OO\nOO\n.O", Finding::RuleIgnored("B36/S23".into())),
        ("x = 3, y = 3, rule = B0/S8\nb2o$2o$bo!", Finding::InvertedInGolly("B0/S8".parse().unwrap())),
    ] {
        assert_eq!((shape(text), findings(text)), (cells(&R_PENTOMINO), vec![finding]), "{text:?}");
    }
    assert_eq!(findings("1,1\n1,1"), [Finding::Pairs { are_coordinates: false }]);
    assert_eq!(findings("10 10\n1 0\n2 0\n0 1"), [Finding::OddPair]);
    assert_eq!(findings("1 0\n2 0\n0 1\n-1 -1"), [Finding::OddPair]);
    assert!(matches!(findings("o*oo\noo**\n***o")[..], [Finding::ChosenSymbols { .. }]));
    assert!(findings("######\n# O  #\n#  OO#\n######").contains(&Finding::LeftOver));
    assert_eq!(findings("000\n000\n000"), [Finding::NoLiveCells]);
}

#[test]
fn a_third_symbol_is_refused_with_its_line() {
    let error = read(&b"0,1,1\n1,2,0\n0,1,0"[..], "test").unwrap_err();
    assert_eq!((error.line, error.cause), (Some(2), Cause::TooManySymbols("0 1 2".into())));
}

#[test]
fn an_abridged_array_is_refused() {
    assert_eq!(read(&b"[[0 1 0 ... 0 0 0]\n [1 1 0 ... 0 0 1]]"[..], "test").unwrap_err().cause, Cause::Abridged);
}

#[test]
fn rules_are_set_by_a_line_of_their_own_and_known_only_by_their_whole_name() {
    let rule =
        |name: &str| read(format!("x = 1, y = 1, rule = {name}\no!").as_bytes(), "test").map(|it| it.pattern.rule);
    assert_eq!(pattern("B36/S23\n011\n110\n010").rule, "B36/S23".parse().ok());
    for (name, notation) in
        [("DryLife", "B37/S23"), ("Pedestrian Life", "B38/S23"), ("Conway--", "B3/S2-ei3"), ("LifeSuper", "B3/S23")]
    {
        assert_eq!(rule(name), Ok(notation.parse::<Rule>().ok()), "{name}");
    }
    assert!(["Conway++", "Life+", "LifeLike"].into_iter().all(|name| rule(name).is_err()));
    assert_eq!(shape("x = 3, y = 3, rule = LifeSuper\nBAG$MWD$.C!"), cells(&R_PENTOMINO));
}
