//! A talk in the real window, with a presenter remote's keys, and two boards on the GPU engine.

use image::RgbImage;
use libtest_mimic::Trial;

use crate::desktop::{Desktop, SCREEN};

pub fn trials() -> Vec<Trial> {
    crate::trials![Desktop::start; a_remote_pages_through_two_boards_and_blanks_the_screen]
}

const TALK: &str = "
[[scene]]
pattern = 'block'
beside.rule = 'B/S'
camera = [0, 0, 4, 4]

[[scene]]
until = 1
";

/// Whether the cell just above and to the left of each board's middle is lit.
fn lit(screen: &RgbImage) -> [bool; 2] {
    [1, 3].map(|quarter| screen.get_pixel(quarter * SCREEN.0 / 4 - 60, SCREEN.1 / 2 - 100).0[1] > 200)
}

fn a_remote_pages_through_two_boards_and_blanks_the_screen(mut desktop: Desktop) {
    std::fs::write(desktop.home().join("talk.toml"), TALK).unwrap();
    desktop.launch(&["present", "talk.toml", "--engine", "gpu"]);
    desktop.wait_for_screen("a block on both boards", |screen| lit(screen) == [true, true]);

    desktop.input("key Next");
    desktop.wait_for_screen("the second block to die", |screen| lit(screen) == [true, false]);
    desktop.input("key b");
    desktop.wait_for_screen("a black screen", |screen| screen.pixels().all(|pixel| pixel.0 == [0; 3]));
    desktop.input("key period");
    desktop.wait_for_screen("the same scene again", |screen| lit(screen) == [true, false]);
    desktop.input("key Prior");
    desktop.wait_for_screen("the first scene again", |screen| lit(screen) == [true, true]);
}
