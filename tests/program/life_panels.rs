//! Life's workbench, used through its panels.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use celltower::internals::app::life::{BoardCommand, EditCommand, FileCommand, Purpose, RunCommand, Tab};
use celltower::internals::app::talk::{Ready, Source, TalkCommand};
use celltower::internals::app::{Game, Language, Launch};
use celltower::internals::job::wait;
use celltower::internals::life::engine::{EngineKind, drive};
use celltower::internals::life::{Cells, Edges, FarPoint, Point, Rect, Rule, Size, Start, Topology, format, library};
use egui::{Event, Key, Modifiers, PointerButton, Pos2, TouchPhase};
use egui_kittest::kittest::Queryable;

use crate::window::Window;

/// Tall enough for every control of the side panel.
const SIZE: [f32; 2] = [1280.0, 1100.0];

fn open_in(folder: Option<&Path>) -> Window {
    Window::open(Launch { saved_data: folder.map(Path::to_owned), ..Launch::default() }, SIZE)
}

fn empty_board() -> Window {
    let mut window = open_in(None);
    window.click("Clear the board");
    window
}

fn points(list: &[(i64, i64)]) -> Cells {
    list.iter().copied().map(Point::from).collect()
}

impl Window {
    fn cells(&mut self) -> Cells {
        wait(drive::cells(self.0.state_mut().life.history.engine())).unwrap()
    }

    fn generation(&self) -> u64 {
        self.app().life.number(self.app().life.history.generation()).try_into().unwrap()
    }

    /// The middle of a cell, in the window.
    fn at(&self, (x, y): (i64, i64)) -> Pos2 {
        let camera = &self.app().life.viewer.camera;
        let pixel = (camera.pixel_from_cell(Point::new(x, y)) + camera.pixels_per_cell() / 2.0).as_vec2();
        self.0.get_by_label("Life board").rect().min + egui::vec2(pixel.x, pixel.y)
    }

    /// Presses on the first cell and lets go on the last, all within one frame.
    fn stroke(&mut self, cells: &[(i64, i64)]) {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let path: Vec<_> = cells.iter().map(|&cell| self.at(cell)).collect();
        let events = &mut self.0.input_mut().events;
        events.extend([Event::PointerMoved(path[0]), button(path[0], true)]);
        events.extend(path.iter().copied().map(Event::PointerMoved).chain([button(path[path.len() - 1], false)]));
        self.settle();
    }

    fn load(&mut self, name: &str) {
        self.enter("Search the patterns", name);
        self.click(&format!("Load {name}"));
    }

    fn send(&mut self, command: impl Into<celltower::internals::app::Command>) {
        self.0.state_mut().apply(command.into());
        self.settle();
    }
}

#[test]
fn the_first_start_is_alive_and_space_stops_it() {
    let mut window = open_in(None);
    assert!(window.generation() > 0 && !window.cells().is_empty());
    window.press(&[Key::R, Key::Space, Key::Space]);
    assert!(window.app().life.observer.graph.samples().contains_key(&0));
    window.press(&[Key::Space]);
    let paused = window.generation();
    window.press(&[Key::N, Key::N]);
    assert_eq!(window.generation(), paused + 2);
    assert_eq!(window.app().next_update(), None, "an idle window sleeps");
}

#[test]
fn a_fast_stroke_has_no_gaps_and_one_from_a_live_cell_erases() {
    let mut window = empty_board();
    window.stroke(&[(-10, 0), (10, 0), (10, 5)]);
    assert_eq!(window.cells().population(), 26);
    window.stroke(&[(10, 5), (10, 0), (-8, 0)]);
    assert_eq!(window.cells(), points(&[(-10, 0), (-9, 0)]));
    window.click("Undo");
    assert_eq!(window.cells().population(), 26);
    window.click("Undo");
    assert!(window.cells().is_empty());
    window.click("Redo");
    assert_eq!(window.cells().population(), 26);
}

#[test]
fn a_second_finger_turns_a_stroke_into_a_pinch() {
    let mut window = empty_board();
    let (first, second, before) =
        (window.at((-5, 0)), window.at((5, 0)), window.app().life.viewer.camera.pixels_per_cell());
    let touch = |id, phase, pos| Event::Touch {
        device_id: egui::TouchDeviceId(0),
        id: egui::TouchId(id),
        phase,
        pos,
        force: None,
    };
    let press =
        Event::PointerButton { pos: first, button: PointerButton::Primary, pressed: true, modifiers: Modifiers::NONE };
    for event in [touch(0, TouchPhase::Start, first), Event::PointerMoved(first), press] {
        window.0.event(event);
    }
    window.settle();
    assert_eq!(window.cells(), points(&[(-5, 0)]));

    window.0.event(touch(1, TouchPhase::Start, second));
    window.0.event(touch(1, TouchPhase::Move, second + (second - first)));
    window.settle();
    assert!(window.cells().is_empty());
    assert!((window.app().life.viewer.camera.pixels_per_cell() / before - 2.0).abs() < 0.01);
}

#[test]
fn time_goes_on_back_and_to_the_start() {
    let mut window = empty_board();
    window.load("R-pentomino");
    window.click("Board");
    window.click("Infinite");
    window.click("Jump ahead, or to a generation");
    window.enter("Go to generation", "1,103");
    window.settle_while(|app| app.life.runner.is_running());
    assert_eq!((window.generation(), window.cells().population()), (1103, 116));
    window.click("One generation back");
    assert_eq!((window.generation(), window.cells().population()), (1102, 118));

    window.click("Jump ahead, or to a generation");
    window.enter("Generations to advance", "8");
    window.press(&[Key::Escape]);
    window.settle_while(|app| app.life.runner.is_running());
    assert_eq!(window.generation(), 1110);
    window.click("Back to the start");
    assert_eq!(window.cells(), *library::find("r-pentomino").unwrap().pattern().cells);
}

#[test]
fn a_new_rule_keeps_the_drawing_and_typing_triggers_no_key() {
    let mut window = empty_board();
    window.load("Glider");
    window.click("Rule");
    let (glider, rule) = (window.cells(), |window: &Window| window.app().life.history.rule().to_string());
    window.click("Birth with 6");
    assert_eq!(rule(&window), "B36/S23");
    window.click("Seeds");
    assert_eq!(rule(&window), "B2/S");
    window.enter("Rule in B/S notation, or its name", "B3/S9");
    assert!(window.shows("9 neighbours") && rule(&window) == "B2/S");
    window.0.get_by_label("Rule in B/S notation, or its name").click();
    window.press(&[Key::C, Key::R, Key::N, Key::Space]);
    window.enter("Rule in B/S notation, or its name", "coral");
    assert_eq!((rule(&window), window.cells()), ("B3/S45678".into(), glider));
}

#[test]
fn states_and_arrangements_are_chosen_by_clicks() {
    let mut window = empty_board();
    window.load("Star Wars photon");
    window.click("Rule");
    let (photon, rule) = (window.cells(), |window: &Window| window.app().life.history.rule().to_string());
    window.click("One state fewer");
    assert_eq!((rule(&window), window.cells().population()), ("345/2/3".into(), 4));
    window.click("Undo");
    assert_eq!((window.cells().highest_state(), window.cells()), (3, photon));
    window.enter("Number of states", "257");
    assert!(window.shows("2 to 256 states") && rule(&window) == "345/2/4");

    window.click("Isotropic");
    window.click("Birth with 2a");
    assert_eq!(rule(&window), "345/2-a/4");
    window.click("Birth with 2-a");
    assert_eq!(rule(&window), "345/2/4");

    let has_ages = |window: &Window| window.app().life.history.player().has_ages();
    assert!(!has_ages(&window));
    window.enter("Rule in B/S notation, or its name", "tlife");
    assert!(has_ages(&window) && window.cells().population() == 2);
}

#[test]
fn a_board_that_cannot_be_had_leaves_the_old_one() {
    let mut window = empty_board();
    window.load("Pulsar");
    let pulsar = window.cells();
    window.click("Board");
    window.enter("Width", "30");
    window.enter("Height", "100,000,000,000");
    assert!(window.shows("The largest that does is"));
    window.click("Reference");
    assert_eq!(window.app().life.history.player().backend().kind(), EngineKind::Reference);
    assert_eq!(
        (window.app().life.history.topology(), window.cells()),
        (Topology::Finite(Size::new(30, 80), Edges::Torus), pulsar)
    );

    window.click("Patterns");
    window.load("Gosper glider gun");
    assert!(window.shows("36 × 9 cells and does not fit on this 30 × 80 board"));
    window.click("Use 64 × 80");
    assert_eq!(window.cells().population(), 36);
}

#[test]
fn the_end_is_announced_exactly_even_at_top_speed() {
    for (pattern, notice) in
        [("Diehard", "Died out at generation 130"), ("Glider", "Repeats every 960 generations since generation 0")]
    {
        let mut window = empty_board();
        window.load(pattern);
        window.press(&[Key::Plus; 12]);
        window.press(&[Key::Space]);
        window.settle_while(|app| app.notice.is_none());
        assert!(window.shows(notice), "{:?}", window.app().notice);
    }
}

#[test]
fn a_selection_moves_turns_and_travels_through_the_clipboard() {
    let mut window = empty_board();
    window.stroke(&[(0, 0), (2, 0), (2, 1)]);
    window.click("Select");
    window.stroke(&[(0, 0), (2, 2)]);
    window.stroke(&[(1, 1), (11, 6)]);
    assert_eq!(window.cells(), points(&[(10, 5), (11, 5), (12, 5), (12, 6)]));
    window.click("Turn clockwise");
    assert_eq!(window.cells(), points(&[(12, 5), (12, 6), (12, 7), (11, 7)]));

    window.click("Cut");
    assert!(window.cells().is_empty());
    let copied = window.clipboard();
    assert!(copied.contains("x = 2, y = 3, rule = B3/S23") && copied.contains("bo$bo$2o!"), "{copied}");
    window.0.event(Event::Paste(format!("[code]{copied}[/code]")));
    window.press(&[Key::X]);
    window.stroke(&[(-20, 0)]);
    assert_eq!(window.cells(), points(&[(-21, -1), (-21, 0), (-21, 1), (-20, 1)]));

    window.send(EditCommand::Paste("Dear all,".into()));
    assert!(window.shows("The clipboard holds no pattern"));
}

#[test]
fn a_stamp_stays_on_the_board() {
    let mut window = empty_board();
    window.click("Stamp Gosper glider gun onto the board");
    window.stroke(&[(-59, 30)]);
    assert_eq!((window.cells().population(), window.cells().bounds().unwrap().min.x), (36, -60));
}

#[test]
fn files_are_opened_and_saved_without_losing_anything() {
    let (folder, mut window) = (tempfile::tempdir().unwrap(), empty_board());
    let (marked, broken) = (folder.path().join("marked.rle"), folder.path().join("broken.rle"));
    let text = "#N <b>Marked</b>\nx = 4, y = 1, rule = LifeHistory\n3AD!\n";
    fs::write(&marked, text).unwrap();
    fs::write(&broken, "x = 1, y = 1\no?!").unwrap();

    window.click("Open");
    window.enter("File name or path", folder.path().to_str().unwrap());
    window.click("marked.rle");
    assert!(window.shows("population 3") && window.shows("<b>Marked</b>"));
    window.enter("File name or path", "mraked.rle");
    assert!(window.shows("There is no file"));
    window.enter("File name or path", "marked.rle");
    window.send(FileCommand::Open(broken));
    assert!(window.shows("line 2") && window.cells().population() == 3);

    window.click("Save");
    assert!(window.shows("holds markings") && fs::read_to_string(&marked).unwrap() == text);
    window.click("Replace");
    assert_eq!(*format::read_file(&marked).unwrap().pattern.cells, window.cells());
    assert!(!format::read_file(&marked).unwrap().dropped_markings);

    window.press(&[Key::N]);
    window.click("Insight");
    window.click("Export as CSV");
    window.enter("File name or path", "graph");
    assert_eq!(fs::read_to_string(folder.path().join("graph.csv")).unwrap(), "generation,population\n0,3\n1,3\n");
    assert_eq!(window.app().life.settings.recent_files, [marked]);
}

#[test]
fn the_drawing_and_the_settings_come_back_after_a_crash() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = open_in(Some(folder.path()));
    window.click("Clear the board");
    window.stroke(&[(0, 0), (4, 0)]);
    let drawing = window.cells();
    window.press(&[Key::N, Key::N, Key::Plus]);
    window.stroke(&[(20, 20)]);
    window.click("Board");
    window.click("Dead");
    window.settle_while(|app| app.next_update().is_some());
    let (now, settings) = (window.cells(), window.app().life.settings.clone());
    drop(window);

    let mut window = open_in(Some(folder.path()));
    assert_eq!((window.generation(), window.cells(), &window.app().life.settings), (2, now, &settings));
    assert_eq!(window.app().life.history.generation(), 0, "nothing is replayed");
    window.click("Back to the start");
    assert_eq!(window.cells(), drawing);
}

#[test]
fn a_pattern_from_the_command_line_does_not_destroy_the_saved_drawing() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = open_in(Some(folder.path()));
    window.click("Clear the board");
    window.stroke(&[(0, 0), (4, 0)]);
    window.0.state_mut().close();
    let drawing = window.cells();

    let mut launch = Launch { saved_data: Some(folder.path().into()), ..Launch::default() };
    launch.life.start =
        Start::from_pattern(library::find("block").unwrap().pattern(), Topology::Infinite, Rule::LIFE).ok();
    Window::open(launch, SIZE).0.state_mut().close();

    let mut window = open_in(Some(folder.path()));
    assert_eq!(window.cells().population(), 4);
    window.click("Undo");
    window.click("Undo");
    assert_eq!(window.cells(), drawing);
}

#[test]
fn going_back_to_the_start_keeps_later_edits_or_says_that_it_does_not() {
    let mut window = empty_board();
    window.press(&[Key::N]);
    window.stroke(&[(0, 0), (2, 0)]);
    window.press(&[Key::Home, Key::N]);
    assert_eq!(window.cells().population(), 3);

    window.click("Rule");
    window.click("Seeds");
    window.press(&[Key::Home]);
    assert!(window.shows("were dropped") && window.app().life.history.rule().to_string() == "B2/S");
}

#[test]
fn infinite_edges_are_offered_stay_infinite_and_refuse_b0_without_a_trace() {
    let mut window = empty_board();
    window.load("Acorn");
    window.click("Use infinite edges");
    window.click("Board");
    window.enter("Width", "500");
    assert_eq!(
        (window.app().life.history.topology(), window.app().life.settings.size.width),
        (Topology::Infinite, 500)
    );

    window.stroke(&[(9, 9)]);
    window.click("Undo");
    window.click("Rule");
    window.click("Birth with 0");
    assert!(window.shows("needs a torus or dead edges"));
    window.click("Redo");
    assert_eq!((window.cells().population(), window.app().life.history.rule()), (8, Rule::LIFE));
}

#[test]
fn a_glider_is_followed_drawn_beside_and_stepped_back_beyond_64_bits() {
    let mut window = empty_board();
    window.load("Glider");
    let glider = window.cells();
    window.send(BoardCommand::SetTopology(Topology::Infinite));
    window.send(RunCommand::Step(1 << 100));
    window.settle_while(|app| app.life.runner.is_running());
    window.press(&[Key::F]);
    let (origin, place) = (window.app().life.viewer.camera.origin(), FarPoint::splat(1 << 98));
    let seen = |window: &mut Window| wait(window.0.state_mut().life.history.read(place, Rect::PLANE)).unwrap();
    assert_eq!(seen(&mut window), glider);

    let (x, y) = ((place - origin).near() + Point::new(6, -5)).into();
    window.stroke(&[(x, y), (x + 1, y)]);
    assert_eq!(seen(&mut window), glider.points().chain(points(&[(6, -5), (7, -5)]).points()).collect());
    window.send(BoardCommand::Undo);
    (0..4).for_each(|_| window.send(RunCommand::StepBack));
    assert_eq!(seen(&mut window), glider.translated(Point::NEG_ONE));

    // A board cannot hold it here, but it can at the start.
    window.send(BoardCommand::UseEngine(Some(EngineKind::Cpu)));
    assert!(window.shows("Only HashLife runs it"));
    window.send(RunCommand::BackToStart);
    window.send(BoardCommand::UseEngine(Some(EngineKind::Cpu)));
    assert_eq!((window.app().life.history.player().backend().kind(), window.cells()), (EngineKind::Cpu, glider));
}

#[test]
fn edges_around_the_unbounded_plane_keep_every_cell() {
    let far_on = |name, generations| {
        let mut window = empty_board();
        window.send(BoardCommand::SetTopology(Topology::Infinite));
        window.load(name);
        window.send(RunCommand::Step(generations));
        window.settle_while(|app| app.life.runner.is_running());
        window.click("Board");
        window.click("Torus");
        window
    };
    for (name, generations, population) in [("Glider", 1 << 100, 5), ("Glider", 2000, 5), ("R-pentomino", 1103, 116)] {
        let mut window = far_on(name, generations);
        assert_ne!(window.app().life.history.topology(), Topology::Infinite);
        assert_eq!(window.cells().population(), population, "{name}");
    }
    let window = far_on("Gosper glider gun", 1 << 80);
    assert!(window.shows("the edges stay infinite"));
    assert_eq!(window.app().life.history.topology(), Topology::Infinite);
}

#[test]
fn a_pattern_that_only_hashlife_holds_comes_back_after_a_quit() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = open_in(Some(folder.path()));
    window.load("Gosper glider gun");
    window.send(BoardCommand::SetTopology(Topology::Infinite));
    window.send(RunCommand::GoTo((30u128 << 80).into()));
    window.settle_while(|app| app.life.runner.is_running() || app.life.next_update().is_some());
    drop(window);

    let mut window = open_in(Some(folder.path()));
    assert_eq!(window.app().life.number(0), (30u128 << 80).into());
    assert_eq!(window.app().life.observer.summary.population, (36 + (5u128 << 80)).into());
    window.send(RunCommand::BackToStart);
    assert_eq!(window.cells().population(), 36);
}

#[test]
fn every_panel_and_dialog_shows_in_german_on_a_phone() {
    let mut window = Window::open(Launch { language: Some(Language::German), ..Launch::default() }, [390.0, 800.0]);
    window.press(&[Key::Space, Key::S, Key::E]);
    for (name, tab) in
        [("Feld", Tab::Board), ("Regel", Tab::Rule), ("Einblick", Tab::Insight), ("Muster", Tab::Patterns)]
    {
        window.click(name);
        assert_eq!(window.app().life.tab, tab);
    }
    for (key, words) in [(Key::F1, "Turing-vollständig"), (Key::Questionmark, "Umschalt + N")] {
        window.press(&[key]);
        assert!(window.shows(words));
        window.click("Schließen");
        assert!(!window.shows(words));
    }
}

#[test]
fn the_board_or_the_selection_is_identified_until_it_changes() {
    let mut window = empty_board();
    window.click("Identify");
    assert!(window.shows("There are no cells to identify"));

    let send = |window: &mut Window, commands: Vec<EditCommand>| {
        commands.into_iter().for_each(|command| window.0.state_mut().apply(command.into()));
        window.settle();
    };
    let drag = |from: (i64, i64), to: (i64, i64)| {
        vec![EditCommand::Press(from.into()), EditCommand::DragTo(to.into()), EditCommand::Release]
    };
    send(&mut window, drag((0, 0), (2, 0)));
    send(&mut window, drag((20, 20), (21, 20)));
    window.press(&[Key::K]);
    assert!(window.shows("Stabilises in generation 1"));

    window.press(&[Key::S]);
    send(&mut window, drag((-3, -3), (5, 5)));
    window.press(&[Key::K]);
    assert!(window.shows("Oscillator with period 2") && window.shows("Blinker"));
    window.click("xp2_7 \u{e1ca}");
    assert_eq!(window.clipboard(), "xp2_7");
    window.press(&[Key::Delete]);
    assert!(!window.shows("Oscillator with period 2"));
}

#[test]
fn the_clipboard_gets_each_request_once_around_a_talk() {
    let mut window = empty_board();
    let copy = |window: &mut Window, name| {
        window.send(RunCommand::Pause);
        window.send(BoardCommand::Load(library::find(name).unwrap()));
        window.send(EditCommand::SelectAll);
        window.send(EditCommand::Copy);
        window.clipboard()
    };
    assert_eq!(copy(&mut window, "block").lines().last(), Some("2o$2o!"));
    window.send(TalkCommand::Open(Source::Ready(Ready::named("life").unwrap())));
    assert_eq!(copy(&mut window, "tub").lines().last(), Some("bo$obo$bo!"));
    let last = copy(&mut window, "boat");
    window.send(TalkCommand::Close);
    assert_eq!(window.clipboard(), last);
}

#[test]
fn a_board_of_several_bands_is_saved_whole() {
    let (folder, mut window) = (tempfile::tempdir().unwrap(), empty_board());
    window.send(BoardCommand::SetSize(Size::new(70_000, 700)));
    for (from, to) in [((-34_000, -340), (-34_000, 340)), ((34_000, 0), (34_001, 0))] {
        window.send(EditCommand::Press(from.into()));
        window.send(EditCommand::DragTo(to.into()));
        window.send(EditCommand::Release);
    }
    let path = folder.path().join("wide.rle");
    window.send(FileCommand::Write { purpose: Purpose::Save, path: path.clone(), is_confirmed: true });
    let saved = format::read_file(&path).unwrap().pattern.cells;
    assert_eq!((saved.population(), &*saved), (683, &window.cells()));
}

#[test]
fn a_typed_name_is_kept_on_the_way_into_a_folder() {
    let (folder, mut window) = (tempfile::tempdir().unwrap(), empty_board());
    fs::create_dir(folder.path().join("inner")).unwrap();
    window.click("Save");
    window.enter("File name or path", folder.path().to_str().unwrap());
    window.0.event(Event::Text("mine".into()));
    window.settle();
    window.click("inner");
    window.press(&[Key::Enter]);
    assert!(folder.path().join("inner/mine.rle").exists());
}

#[test]
fn a_dropped_pattern_or_talk_opens_while_hanoi_shows() {
    #[derive(Debug)]
    struct Dropped(PathBuf);

    impl egui::DroppedFile for Dropped {
        fn path(&self) -> &Path {
            &self.0
        }

        fn bytes(&self) -> Result<Vec<u8>, String> {
            unreachable!()
        }
    }

    let (folder, mut window) = (tempfile::tempdir().unwrap(), empty_board());
    let drop = |window: &mut Window, name: &str, text: &str| {
        fs::write(folder.path().join(name), text).unwrap();
        window.press(&[Key::F3]);
        window.0.input_mut().dropped_files = vec![Arc::new(Dropped(folder.path().join(name)))];
        window.settle();
        window.settle_while(|app| app.lectern.desk.is_busy());
    };
    drop(&mut window, "row.rle", "x = 3, y = 1\n3o!");
    assert_eq!((window.app().game, window.cells().population()), (Game::Life, 3));
    drop(&mut window, "talk.toml", "[[scene]]\npattern = 'glider'");
    assert!(window.app().lectern.player().is_some());
}

#[test]
fn a_library_pattern_has_its_german_name_in_the_panel_and_on_the_wall() {
    let mut window = Window::open(Launch { language: Some(Language::German), ..Launch::default() }, SIZE);
    window.send(BoardCommand::Load(library::find("beehive").unwrap()));
    window.click("Einblick");
    assert!(window.shows("Bienenstock") && !window.shows("Beehive"));
    window.press(&[Key::F5]);
    assert!(window.shows("Bienenstock") && !window.shows("Beehive"));
}

#[test]
fn keys_alone_draw_select_move_and_paste() {
    let mut window = empty_board();
    let right = |window: &mut Window| {
        window.0.key_press_modifiers(Modifiers::SHIFT, Key::ArrowRight);
        window.settle();
    };
    window.press(&[Key::Enter]);
    let at = window.app().life.cursor().unwrap();
    let row = |columns: &[i64]| Cells::from_iter(columns.iter().map(|&x| at + Point::X * x));
    assert!(window.cells().is_empty());
    window.press(&[Key::Enter]);
    right(&mut window);
    window.press(&[Key::Enter]);
    assert_eq!(window.cells(), row(&[0, 1]));

    window.press(&[Key::S, Key::Enter]);
    right(&mut window);
    window.press(&[Key::Enter, Key::Enter]);
    right(&mut window);
    window.press(&[Key::Enter]);
    assert_eq!(window.cells(), row(&[0, 2]));

    window.press(&[Key::Tab]);
    window.send(EditCommand::Paste("o!".into()));
    window.press(&[Key::Enter]);
    assert_eq!(window.cells(), row(&[0, 2, 3]));
    window.stroke(&[(20, 20)]);
    assert_eq!(window.app().life.cursor(), None);
}

#[test]
fn a_list_follows_the_focus_within_it_and_no_other() {
    let mut window = Window::open(Launch::default(), [1280.0, 720.0]);
    let is_in_the_window = |window: &Window| {
        let focused = window.0.ctx.memory(|memory| memory.focused()).and_then(|id| window.0.ctx.read_response(id));
        focused.is_none_or(|control| control.rect.bottom() <= 720.0)
    };
    for presses in 0..60 {
        window.press(&[Key::Tab]);
        assert!(is_in_the_window(&window), "after {presses} presses");
    }
    let place = |window: &Window| window.0.get_by_label("Methuselahs").rect();
    let before = place(&window);
    for name in ["Hanoi", "Run or pause"] {
        window.0.get_by_label(name).focus();
        window.settle();
        assert_eq!(place(&window), before, "{name}");
    }
}

#[test]
fn a_file_that_fills_the_void_gets_a_finite_board() {
    let (folder, mut window) = (tempfile::tempdir().unwrap(), empty_board());
    fs::write(folder.path().join("b0.rle"), "x = 3, y = 1, rule = B013568/S01\n3o!").unwrap();
    window.send(BoardCommand::SetTopology(Topology::Infinite));
    window.send(FileCommand::Open(folder.path().join("b0.rle")));
    assert!(matches!(window.app().life.history.topology(), Topology::Finite(_, Edges::Torus)));
    assert_eq!(window.cells().population(), 3);
}

#[test]
fn undoing_a_load_brings_the_graph_back() {
    let mut window = empty_board();
    window.send(BoardCommand::Load(library::find("r-pentomino").unwrap()));
    (0..3).for_each(|_| window.send(RunCommand::Step(1)));
    let samples = window.app().life.observer.graph.samples().clone();
    window.send(BoardCommand::Load(library::find("block").unwrap()));
    assert_eq!((samples.len(), window.app().life.observer.graph.samples().len()), (4, 1));
    window.send(BoardCommand::FillAtRandom(None));
    (0..2).for_each(|_| window.send(BoardCommand::Undo));
    assert_eq!(window.app().life.observer.graph.samples(), &samples);
}
