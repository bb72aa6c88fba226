//! Opening and saving files that take their time. A named pipe is as slow as the test likes.

use super::*;

fn pipe(folder: &Path) -> PathBuf {
    let path = folder.join("slow.rle");
    assert!(std::process::Command::new("mkfifo").arg(&path).status().unwrap().success());
    path
}

/// A window that shows a glider, and has been opening the pipe for long enough to say so.
fn opening(pipe: &Path) -> Window {
    let mut window = empty_board();
    window.load("Glider");
    window.0.state_mut().apply(FileCommand::Open(pipe.into()).into());
    window.settle_while(|app| app.life.slow_operation().is_none());
    assert!(window.shows("Reading") && window.shows("Cancel"));
    window
}

/// Lets the reader have a row of three cells. One that has given up closes the pipe, which is no failure.
fn deliver(pipe: &Path, window: &mut Window) {
    _ = fs::write(pipe, "x = 3, y = 1\n3o!");
    window.settle();
}

#[test]
fn a_pattern_that_is_picked_while_a_file_loads_stays() {
    let folder = tempfile::tempdir().unwrap();
    let pipe = pipe(folder.path());
    let mut window = opening(&pipe);
    window.send(BoardCommand::Load(library::find("pulsar").unwrap()));
    deliver(&pipe, &mut window);
    assert_eq!(window.cells().population(), 48);
    window.click("Undo");
    assert_eq!(window.cells().population(), 5);
}

#[test]
fn the_dialog_opens_at_once_and_its_file_takes_the_place_of_a_slow_one() {
    let folder = tempfile::tempdir().unwrap();
    let (pipe, block) = (pipe(folder.path()), folder.path().join("block.rle"));
    fs::write(&block, "x = 2, y = 2\n2o$2o!").unwrap();
    let mut window = opening(&pipe);
    let app = window.0.state_mut();
    app.apply(FileCommand::Browse(Purpose::Open).into());
    assert!(app.life.files().browser.is_some());
    window.send(FileCommand::Choose(block));
    deliver(&pipe, &mut window);
    assert_eq!(window.cells().population(), 4);
}

#[test]
fn escape_cancels_an_open_with_the_commands_that_wait_for_it() {
    let folder = tempfile::tempdir().unwrap();
    let pipe = pipe(folder.path());
    let mut window = opening(&pipe);
    window.press(&[Key::N, Key::Escape]);
    assert!(window.shows("Cancelled"));
    deliver(&pipe, &mut window);
    assert_eq!((window.generation(), window.cells().population()), (0, 5));
}

#[test]
fn keys_wait_for_the_file_and_a_click_on_the_old_board_draws_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let pipe = pipe(folder.path());
    let mut window = opening(&pipe);
    for command in [EditCommand::Press(Point::splat(9)).into(), EditCommand::Release.into(), RunCommand::Step(1).into()]
    {
        window.0.state_mut().apply(command);
    }
    window.0.run_steps(3);
    deliver(&pipe, &mut window);
    assert_eq!((window.generation(), window.cells().population()), (1, 3));
    assert!(!window.app().life.history().script().has_edits());
}

#[test]
fn a_cancelled_save_leaves_the_old_file_whole() {
    use celltower::internals::job::Progress;

    let (folder, progress) = (tempfile::tempdir().unwrap(), Progress::default());
    let path = folder.path().join("kept.rle");
    fs::write(&path, "old").unwrap();
    progress.cancel();
    assert!(format::save_with_progress(&library::find("glider").unwrap().pattern(), &path, &progress).is_err());
    assert_eq!((fs::read_to_string(&path).unwrap(), fs::read_dir(folder.path()).unwrap().count()), ("old".into(), 1));
}
