//! Life in the real window.

use std::fs;

use celltower::internals::life::{Cells, Point, format};
use celltower::internals::render::theme::Theme;
use egui::Color32;
use image::{Rgb, RgbImage};

use crate::desktop::Desktop;
use crate::trials;

pub fn trials() -> Vec<libtest_mimic::Trial> {
    trials![Desktop::start;
        opens_on_a_running_pattern,
        a_drawn_glider_moves_one_cell_in_four_steps_and_is_saved,
        a_lone_glider_shows_on_the_largest_board,
        saves_before_it_ends_on_sigterm,
        says_what_to_install_without_an_adapter,
    ]
}

fn rgb(colour: Color32) -> Rgb<u8> {
    Rgb([colour.r(), colour.g(), colour.b()])
}

/// A part of the game area that nothing floats over.
fn middle(screen: &RgbImage) -> RgbImage {
    image::imageops::crop_imm(screen, 320, 240, 300, 300).to_image()
}

fn opens_on_a_running_pattern(mut desktop: Desktop) {
    desktop.launch(&[]);
    let newborn = rgb(Theme::Dark.palette().ages[0]);
    let first =
        desktop.wait_for_screen("newborn cells", |screen| middle(screen).pixels().any(|pixel| *pixel == newborn));
    desktop.wait_for_screen("the pattern to change", |screen| middle(screen) != middle(&first));
}

/// A square board, found on the screen by the colour of its ground.
#[derive(Clone, Copy)]
struct Board {
    corner: [f32; 2],
    cell: f32,
}

impl Board {
    const SIDE: i64 = 12;

    fn find(screen: &RgbImage) -> Option<Self> {
        let ground = rgb(Theme::Dark.palette().board);
        let places = || screen.enumerate_pixels().filter(|&(x, y, pixel)| x < 900 && y < 700 && *pixel == ground);
        let (first, last) = (places().next()?, places().last()?);
        let cell = (last.1 - first.1) as f32 / Self::SIDE as f32;
        let is_square = last.0.abs_diff(first.0).abs_diff(last.1 - first.1) < 8;
        (is_square && cell > 30.0).then_some(Self { corner: [first.0 as f32, first.1 as f32], cell })
    }

    fn pixel(self, cell: Point) -> [u32; 2] {
        [0, 1].map(|axis| (self.corner[axis] + ((cell[axis] + Self::SIDE / 2) as f32 + 0.5) * self.cell) as u32)
    }

    fn cells(self, screen: &RgbImage) -> Cells {
        let all =
            celltower::internals::life::Rect::centred(celltower::internals::life::Size::square(Self::SIDE as u64))
                .points();
        all.filter(|&cell| screen.get_pixel(self.pixel(cell)[0], self.pixel(cell)[1]).0[1] > 80).collect()
    }
}

fn a_drawn_glider_moves_one_cell_in_four_steps_and_is_saved(mut desktop: Desktop) {
    desktop.launch(&["life", "--size", "12", "--engine", "gpu"]);
    let board = desktop.wait_for("the board", |desktop| Board::find(&desktop.screen()));
    let to = |x, y| format!("mousemove {} {}", board.pixel(Point::new(x, y))[0], board.pixel(Point::new(x, y))[1]);
    let glider: Cells = [(0, -1), (1, 0), (-1, 1), (0, 1), (1, 1)].into_iter().map(Point::from).collect();
    let moved = glider.translated(Point::ONE);

    desktop.input(&format!(
        "key c {} click 1 {} mousedown 1 {} {} mouseup 1",
        to(0, -1),
        to(-1, 1),
        to(1, 1),
        to(1, 0)
    ));
    desktop.wait_for_screen("the drawn glider", |screen| board.cells(screen) == glider);
    desktop.input("key n n n n");
    desktop.wait_for_screen("the glider to move", |screen| board.cells(screen) == moved);

    desktop.input("key ctrl+s");
    let sunken = rgb(Theme::Dark.palette().sunken);
    desktop.wait_for_screen("the dialog", |screen| *screen.get_pixel(400, 450) == sunken);
    desktop.input("key d r a w n Return");
    let saved = desktop.wait_for("the file", |desktop| format::read_file(&desktop.home().join("drawn.rle")).ok());
    assert_eq!((&*saved.pattern.cells, saved.pattern.generation), (&moved, 4u8.into()));

    let autosave = desktop.home().join(".config/celltower/life-board.json");
    desktop.wait_for("the autosave", |_| fs::read_to_string(&autosave).ok().filter(|text| text.contains("Gen=4")));
    desktop.launch(&[]);
    desktop.wait_for_screen("the glider to come back after a kill", |screen| board.cells(screen) == moved);
}

fn a_lone_glider_shows_on_the_largest_board(mut desktop: Desktop) {
    let bright = |screen: &RgbImage| middle(screen).pixels().filter(|pixel| pixel.0[1] > 110).count();
    for engine in ["gpu", "cpu"] {
        desktop.launch(&["life", "glider", "--size", "65536", "--engine", engine, "--fresh"]);
        desktop.wait_for_screen("the glider from close by", |screen| bright(screen) > 500);
        desktop.input("key space f");
        let edge = rgb(Theme::Dark.palette().accent);
        let shows_edge = |screen: &RgbImage| (60..150).any(|y| (300..600).any(|x| *screen.get_pixel(x, y) == edge));
        desktop
            .wait_for_screen("the glider from afar", |screen| shows_edge(screen) && (1..40).contains(&bright(screen)));
    }
}

fn says_what_to_install_without_an_adapter(mut desktop: Desktop) {
    desktop.launch_with(&[], &[("WGPU_ADAPTER_NAME", "no such adapter")]);
    let text = rgb(Theme::Dark.palette().text);
    desktop.wait_for_screen("the advice", |screen| screen.pixels().filter(|pixel| **pixel == text).count() > 200);
}

fn saves_before_it_ends_on_sigterm(mut desktop: Desktop) {
    desktop.launch(&["life", "pulsar"]);
    assert!(desktop.terminate());
    let saved = |name: &str| fs::read_to_string(desktop.home().join(".config/celltower").join(name)).unwrap();
    // The window's size is saved only on the way out.
    assert!(saved("life-board.json").contains("Pulsar") && saved("window.json").contains("1280"));
}
