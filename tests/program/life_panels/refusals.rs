//! What an engine refuses leaves the board as it was, and never reaches a file or the clipboard.

use celltower::internals::app::life::{self, Difference};
use celltower::internals::life::BoardSpec;

use super::*;

/// A glider, and a cell a million cells away that dies at once. Only HashLife holds the first generation.
const FAR: &str = "x = 3, y = 3\nbo$2bo$3o1000000$1000000bo!\n";

/// The window with that file at generation 30, on the CPU engine.
fn far_file_on_the_cpu(folder: &Path) -> (Window, PathBuf) {
    let (mut window, path) = (empty_board(), folder.join("far.rle"));
    fs::write(&path, FAR).unwrap();
    window.send(FileCommand::Open(path.clone()));
    window.run_to(30);
    window.send(BoardCommand::UseEngine(Some(EngineKind::Cpu)));
    assert_eq!((window.engine(), window.cells().population()), (EngineKind::Cpu, 5));
    (window, path)
}

impl Window {
    fn engine(&self) -> EngineKind {
        self.app().life.simulation().backend().kind()
    }
}

#[test]
fn a_refused_rewind_keeps_the_generation_and_save_asks_before_it_replaces_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let (mut window, path) = far_file_on_the_cpu(folder.path());
    let glider = window.cells();
    window.press(&[Key::Home]);
    assert!(window.shows("there is memory for"));
    assert_eq!((window.generation(), window.cells()), (30, glider.clone()));

    window.send(EditCommand::SelectAll);
    window.send(EditCommand::Copy);
    let Some((_, life::ClipboardRequest::Put(copied))) = &window.app().life.editor().clipboard else {
        panic!("no copy")
    };
    assert_eq!(*format::read(copied.as_bytes(), "").unwrap().pattern.cells, glider);

    window.send(FileCommand::Save);
    assert_eq!(fs::read_to_string(&path).unwrap(), FAR);
    window.click("Replace");
    let saved = format::read_file(&path).unwrap().pattern;
    assert_eq!((saved.generation, &*saved.cells), (30u8.into(), &glider));
}

#[test]
fn a_refused_engine_keeps_the_old_one_with_its_board() {
    let folder = tempfile::tempdir().unwrap();
    let (mut window, path) = far_file_on_the_cpu(folder.path());
    window.send(BoardCommand::UseEngine(Some(EngineKind::HashLife)));
    window.send(RunCommand::Seek(0));
    let cells = window.cells();
    window.send(BoardCommand::UseEngine(Some(EngineKind::Reference)));
    assert!(window.shows("there is memory for") && cells.population() == 6);
    assert_eq!(
        (window.engine(), window.app().life.settings().engine),
        (EngineKind::HashLife, Some(EngineKind::HashLife))
    );

    window.send(FileCommand::Write { purpose: Purpose::Save, path: path.clone(), is_confirmed: true });
    assert_eq!(*format::read_file(&path).unwrap().pattern.cells, cells);
}

#[test]
fn after_a_refused_file_save_goes_to_the_file_of_the_board_in_view() {
    let (folder, mut window) = (tempfile::tempdir().unwrap(), empty_board());
    let [row, far] = ["row.rle", "far.rle"].map(|name| folder.path().join(name));
    fs::write(&row, "x = 3, y = 1\n3o!").unwrap();
    fs::write(&far, FAR).unwrap();
    window.send(BoardCommand::UseEngine(Some(EngineKind::Cpu)));
    window.send(FileCommand::Open(row.clone()));
    window.send(FileCommand::Open(far.clone()));
    assert!(window.shows("there is memory for"));

    window.stroke(&[(9, 9)]);
    window.send(FileCommand::Save);
    assert_eq!(
        (format::read_file(&row).unwrap().pattern.cells.population(), fs::read_to_string(far).unwrap()),
        (4, FAR.into())
    );
}

#[test]
fn a_remembered_engine_blocks_no_file_and_no_saved_board_but_a_named_one_refuses() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = open_in(Some(folder.path()));
    window.send(BoardCommand::UseEngine(Some(EngineKind::Cpu)));
    window.0.state_mut().close();
    let remembered = fs::read(folder.path().join("life.json")).unwrap();

    let start = BoardSpec::of_pattern(format::read(FAR.as_bytes(), "").unwrap().pattern).resolve().unwrap().start;
    let launch = |engine| {
        let life = life::Launch { start: Some(start.clone()), engine, ..Default::default() };
        Launch { saved_data: Some(folder.path().into()), life, language: Some(Language::English), ..Launch::default() }
    };
    assert!(celltower::internals::app::App::new(launch(Some(EngineKind::Cpu)), None).is_err());
    let mut window = Window::open(launch(None), SIZE);
    assert!(window.shows("which you chose last time"));
    window.press(&[Key::Home]);
    window.0.state_mut().close();

    let mut window = open_in(Some(folder.path()));
    assert_eq!((window.engine(), window.cells().population()), (EngineKind::HashLife, 6));
    assert_eq!(window.app().life.settings().engine, Some(EngineKind::Cpu));

    let other = tempfile::tempdir().unwrap();
    fs::write(other.path().join("life.json"), remembered).unwrap();
    fs::write(other.path().join("far.rle"), FAR).unwrap();
    let mut window = open_in(Some(other.path()));
    window.pause();
    assert_eq!(window.engine(), EngineKind::Cpu);
    window.send(FileCommand::Open(other.path().join("far.rle")));
    assert_eq!((window.engine(), window.cells().population()), (EngineKind::HashLife, 6));
}

fn glider_beside(difference: Difference) -> Window {
    let mut window = empty_board();
    window.send(BoardCommand::UseEngine(Some(EngineKind::Cpu)));
    window.load("Glider");
    window.send(BoardCommand::Compare(Some(difference)));
    window
}

#[test]
fn the_second_board_changes_its_engine_with_the_first() {
    let mut window = glider_beside(Difference { rule: "highlife".parse().ok(), edges: None });
    window.send(BoardCommand::SetTopology(Topology::Infinite));
    window.send(BoardCommand::UseEngine(Some(EngineKind::HashLife)));
    window.run_to(1_000_000_000);

    let (first, second) = (window.app().life.simulation(), window.app().life.comparison().unwrap().simulation());
    assert_eq!((second.backend().kind(), second.history().generation()), (EngineKind::HashLife, 1_000_000_000));
    assert_eq!(second.statistics().bounds, first.statistics().bounds);
}

#[test]
fn a_second_board_that_the_new_engine_cannot_run_closes_and_says_why() {
    let mut window = glider_beside(Difference { rule: "B0/S8".parse().ok(), edges: None });
    window.send(BoardCommand::UseEngine(Some(EngineKind::HashLife)));
    assert!(window.app().life.comparison().is_none() && window.shows("The second board has been closed. B0/S8"));
}

#[test]
fn a_second_board_that_falls_behind_says_so_and_can_be_closed() {
    let mut window = glider_beside(Difference { rule: None, edges: Some(Some(Edges::Torus)) });
    window.send(BoardCommand::SetTopology(Topology::Infinite));
    window.send(BoardCommand::UseEngine(None));
    window.0.state_mut().apply(RunCommand::SkipTo(1 << 50).into());
    window.settle_while(|app| app.life.lagging_comparison().is_none() || !app.life.simulation().is_ready());
    assert!(window.shows("The second board is still working out"));

    window.click("Cancel");
    assert!(window.app().life.comparison().is_none() && window.generation() == 1 << 50);
}
