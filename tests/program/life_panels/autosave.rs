//! What a restart knows of the last run: the user's own drawings, and since when the board repeats.

use super::*;

fn drawn_in(folder: &Path) -> (Window, Cells) {
    let mut window = open_in(Some(folder));
    window.click("Clear the board");
    window.stroke(&[(0, 0), (6, 0), (6, 3)]);
    let drawing = window.cells();
    (window, drawing)
}

/// As a link or a file on the command line does.
fn visit(folder: &Path, name: &str) {
    let mut launch = Launch { saved_data: Some(folder.into()), ..Launch::default() };
    launch.life.start =
        Start::from_pattern(library::find(name).unwrap().pattern(), Topology::Infinite, Rule::LIFE).ok();
    Window::open(launch, SIZE).0.state_mut().close();
}

/// The boards that Undo leads through after a restart.
fn boards_after_restart(folder: &Path) -> Vec<Cells> {
    let mut window = open_in(Some(folder));
    window.pause();
    let mut boards = vec![window.cells()];
    while window.app().life.history().can_undo() {
        window.send(BoardCommand::Undo);
        boards.push(window.cells());
    }
    boards
}

#[test]
fn a_drawing_outlasts_any_number_of_links_which_do_not_pile_up() {
    let folder = tempfile::tempdir().unwrap();
    let (mut window, drawing) = drawn_in(folder.path());
    window.0.state_mut().close();
    ["glider", "pulsar", "acorn", "beehive", "loaf", "diehard"].iter().for_each(|name| visit(folder.path(), name));

    let boards = boards_after_restart(folder.path());
    assert_eq!((boards.len(), boards.last()), (7, Some(&drawing)));
}

#[test]
fn a_drawing_outlasts_library_patterns_even_if_one_is_loaded_at_once() {
    let folder = tempfile::tempdir().unwrap();
    let (mut window, mut drawing) = drawn_in(folder.path());
    let (cell, app) = (Point::splat(-5), window.0.state_mut());
    app.apply(EditCommand::Press(cell).into());
    app.apply(EditCommand::Release.into());
    drawing.absorb(points(&[cell.into()]));
    for name in ["glider", "pulsar", "acorn", "beehive", "loaf", "diehard"] {
        window.send(BoardCommand::Load(library::find(name).unwrap()));
    }
    window.0.state_mut().close();

    let diehard = (*library::find("diehard").unwrap().pattern().cells).clone();
    assert_eq!(boards_after_restart(folder.path()), [diehard, drawing]);
}

#[test]
fn a_stroke_on_a_large_soup_does_not_push_a_small_drawing_out() {
    let folder = tempfile::tempdir().unwrap();
    let (mut window, drawing) = drawn_in(folder.path());
    window.send(BoardCommand::SetSize(Size::square(3000)));
    window.send(BoardCommand::SetDensity(0.02));
    window.send(BoardCommand::FillAtRandom(None));
    window.send(EditCommand::Press(Point::ZERO));
    window.send(EditCommand::Release);
    window.press(&[Key::N]);
    window.settle_while(|app| app.next_update().is_some());
    window.load("Glider");
    window.0.state_mut().close();
    assert!(boards_after_restart(folder.path()).contains(&drawing));
}

#[test]
fn a_drawing_of_another_window_outlasts_that_windows_next_pattern() {
    let folder = tempfile::tempdir().unwrap();
    let mut other = open_in(Some(folder.path()));
    other.pause();
    let (mut window, drawing) = drawn_in(folder.path());
    window.load("Glider");
    window.0.state_mut().close();
    other.load("Pulsar");
    other.0.state_mut().close();
    assert!(boards_after_restart(folder.path()).contains(&drawing));
}

impl Window {
    fn step_by_hand(&mut self, generations: usize) {
        (0..generations).for_each(|_| self.press(&[Key::N]));
    }

    fn ending(&self) -> String {
        self.app().texts.get(self.app().life.ending().expect("the board has settled"))
    }
}

#[test]
fn a_board_repeats_since_the_same_generation_after_restarts() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = open_in(Some(folder.path()));
    window.pause();
    window.load("Pi-heptomino");
    window.run_to(300);
    for _ in 0..3 {
        window.step_by_hand(3);
        assert_eq!(window.ending(), "Repeats every 2 generations since generation 173");
        window.0.state_mut().close();
        window = open_in(Some(folder.path()));
    }
}

#[test]
fn a_board_whose_past_is_unknown_may_have_settled_earlier() {
    let (folder, mut window) = (tempfile::tempdir().unwrap(), empty_board());
    fs::write(folder.path().join("late.rle"), "#CXRLE Gen=300\nx = 3, y = 1\n3o!").unwrap();
    window.send(FileCommand::Open(folder.path().join("late.rle")));
    window.step_by_hand(3);
    assert_eq!(window.ending(), "Repeats every 2 generations since generation 300 or earlier");
}

#[test]
fn new_edges_do_not_move_the_generation_at_which_a_pattern_died() {
    let mut window = empty_board();
    window.load("Diehard");
    window.run_to(260);
    window.send(BoardCommand::SetEdges(Edges::Dead));
    window.step_by_hand(1);
    assert_eq!(window.ending(), "Died out at generation 130");
}
