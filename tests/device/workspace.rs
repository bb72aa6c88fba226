//! The window's Life, driven by commands, against a model that simply keeps every board.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use celltower::internals::app::life::{
    BoardCommand, EditCommand, Launch, LifeCommand, RunCommand, Speed, Tool, ViewCommand, Workspace,
};
use celltower::internals::app::{Language, Notice, Translator};
use celltower::internals::gpu::Gpu;
use celltower::internals::job::{self, wait};
use celltower::internals::life::engine::{Backend, Edit, EngineKind, Pixels, Shade, Viewport, drive};
use celltower::internals::life::{Cells, Edges, Point, Rect, Rule, Size, Soup, Start, Topology, Transform, library};
use proptest::prelude::*;

use crate::conformance::check;
use crate::{engines, trials};

pub fn trials() -> Vec<libtest_mimic::Trial> {
    trials![engines::gpu;
        thousands_of_random_commands_match_the_model,
        a_lost_device_resumes_from_a_checkpoint_and_says_so,
        ages_are_exact_after_going_back,
        a_far_view_survives_a_change_of_engine,
        a_flashing_rule_shows_only_one_phase,
    ]
}

const FIRST_BOARD: Topology = Topology::Finite(Size::new(40, 33), Edges::Torus);

struct Driver {
    life: Workspace,
    notice: Option<Notice>,
}

impl Driver {
    fn paused(gpu: &Gpu, start: Start) -> Self {
        let launch = Launch { start: Some(start), engine: Some(EngineKind::Gpu), ..Launch::default() };
        let mut driver = Self { life: Workspace::new(launch, Some(gpu), None).unwrap(), notice: None };
        driver.life.history.forget_undo();
        let resize = ViewCommand::Resize { size: glam::Vec2::splat(400.0), pixels_per_point: 1.0 };
        driver.send([LifeCommand::Run(RunCommand::Seek(0)), LifeCommand::View(resize)]);
        driver
    }

    /// All in one frame, followed by as many frames as it takes.
    fn send(&mut self, commands: impl IntoIterator<Item = LifeCommand>) {
        commands.into_iter().for_each(|command| self.life.apply(command, &mut self.notice));
        wait(async {
            self.frame();
            while self.life.is_busy() || self.life.runner.is_running() {
                job::next_slice().await;
                self.frame();
            }
        });
    }

    fn frame(&mut self) {
        self.life.update(Duration::from_millis(100), &mut self.notice);
    }

    fn cells(&mut self) -> Cells {
        wait(drive::cells(self.life.history.engine())).unwrap()
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Board {
    cells: Cells,
    topology: Topology,
    rule: Rule,
}

/// The boards that edits left, by generation. Those in between follow from them.
#[derive(Clone)]
struct Past {
    edited: BTreeMap<u64, Board>,
    generation: u64,
    furthest: u64,
}

impl Past {
    fn starting_with(board: Board) -> Self {
        Self { edited: [(0, board)].into(), generation: 0, furthest: 0 }
    }

    fn board(&self) -> Board {
        let (since, board) = self.edited.range(..=self.generation).next_back().unwrap();
        let start = Start::new(board.topology, board.rule, Edit::Draw(Arc::new(board.cells.clone())));
        let engine = &mut *start.build(&Backend::Reference).unwrap();
        wait(drive::advance(engine, self.generation - since)).unwrap();
        Board { cells: wait(engine.read(Rect::PLANE)).unwrap(), ..*board }
    }

    fn changed_to(&self, board: Board) -> Self {
        let earlier = self.edited.range(..self.generation).map(|(&generation, board)| (generation, board.clone()));
        let cells = board.cells.cropped(board.topology.area());
        let edited = earlier.chain([(self.generation, Board { cells, ..board })]).collect();
        Self { edited, generation: self.generation, furthest: self.generation }
    }
}

#[derive(Clone, Debug)]
enum Deed {
    Toggle(Point),
    Delete(Rect),
    Flip(Rect),
    Stamp,
    Step(u64),
    Back,
    Seek(u64),
    Rule(Rule),
    Resize(Topology),
    Clear,
    Random(u64),
    Ages(bool),
    Engine(Option<EngineKind>),
    Undo,
    Redo,
}

fn any_deed() -> impl Strategy<Value = Deed> {
    let cell = || (-8..8i64, -8..8i64).prop_map(Point::from);
    let area = move || (cell(), 1..8i64).prop_map(|(corner, side)| Rect::spanning(corner, corner + side));
    let finite = (32..70u64, 32..50u64, prop::sample::select(&[Edges::Torus, Edges::Dead][..]));
    let rule = prop::sample::select(&["life", "highlife", "maze", "B3/S2"][..]);
    prop_oneof![
        4 => cell().prop_map(Deed::Toggle),
        1 => area().prop_map(Deed::Delete),
        1 => area().prop_map(Deed::Flip),
        1 => Just(Deed::Stamp),
        4 => Just(Deed::Step(1)),
        2 => (2..12u64).prop_map(Deed::Step),
        2 => Just(Deed::Back),
        2 => (0..30u64).prop_map(Deed::Seek),
        1 => rule.prop_map(|name| Deed::Rule(name.parse().unwrap())),
        1 => finite.prop_map(|(width, height, edges)| Deed::Resize(Topology::Finite(Size::new(width, height), edges))),
        1 => prop_oneof![Just(Deed::Resize(Topology::Infinite)), Just(Deed::Clear), any::<bool>().prop_map(Deed::Ages)],
        1 => any::<u64>().prop_map(Deed::Random),
        1 => prop::sample::select(&[None, Some(EngineKind::Gpu), Some(EngineKind::HashLife)][..]).prop_map(Deed::Engine),
        5 => Just(Deed::Undo),
        3 => Just(Deed::Redo),
    ]
}

fn commands(deed: &Deed) -> Vec<LifeCommand> {
    use EditCommand::{DragTo, Press, Release, UseTool};

    let edits = |commands: &[EditCommand]| commands.iter().cloned().map(LifeCommand::Edit).collect();
    let on =
        |area: &Rect, command| edits(&[UseTool(Tool::Select), Press(area.min), DragTo(area.max - 1), Release, command]);
    let (run, board) = (|command| vec![LifeCommand::Run(command)], |command| vec![LifeCommand::Board(command)]);
    match deed {
        Deed::Toggle(cell) => edits(&[UseTool(Tool::Draw), Press(*cell), Release]),
        Deed::Delete(area) => on(area, EditCommand::Delete),
        Deed::Flip(area) => on(area, EditCommand::Transform(Transform::FlipLeftRight)),
        Deed::Stamp => edits(&[EditCommand::Stamp(library::find("acorn").unwrap()), Press(Point::ZERO), Release]),
        Deed::Step(generations) => run(RunCommand::Step((*generations).into())),
        Deed::Back => run(RunCommand::StepBack),
        Deed::Seek(generation) => run(RunCommand::Seek((*generation).into())),
        Deed::Rule(rule) => board(BoardCommand::SetRule(*rule)),
        Deed::Resize(topology) => board(BoardCommand::SetTopology(*topology)),
        Deed::Clear => board(BoardCommand::Clear),
        Deed::Random(seed) => board(BoardCommand::FillAtRandom(Some(*seed))),
        Deed::Ages(colours) => board(BoardCommand::ColourByAge(*colours)),
        Deed::Engine(kind) => board(BoardCommand::UseEngine(*kind)),
        Deed::Undo => board(BoardCommand::Undo),
        Deed::Redo => board(BoardCommand::Redo),
    }
}

struct Model {
    now: Past,
    undo: Vec<Past>,
    redo: Vec<Past>,
}

impl Model {
    fn perform(&mut self, deed: &Deed) {
        let board = self.now.board();
        let with_cells =
            |cells: &mut dyn Iterator<Item = Point>| self.now.changed_to(Board { cells: cells.collect(), ..board });
        let (live, acorn) = (|| board.cells.points(), library::find("acorn").unwrap().pattern().cells);
        let next = match *deed {
            Deed::Toggle(cell) if board.cells.contains(cell) => with_cells(&mut live().filter(|&other| other != cell)),
            Deed::Toggle(cell) => with_cells(&mut live().chain([cell])),
            Deed::Delete(area) => with_cells(&mut live().filter(|&cell| !area.contains(cell))),
            Deed::Flip(area) => {
                let flipped = |cell: Point| {
                    if area.contains(cell) { cell.with_x(area.min.x + area.max.x - 1 - cell.x) } else { cell }
                };
                with_cells(&mut live().map(flipped))
            }
            Deed::Stamp => with_cells(&mut live().chain(acorn.points())),
            Deed::Rule(rule) if rule != board.rule => self.now.changed_to(Board { rule, ..board.clone() }),
            Deed::Resize(topology) if topology != board.topology => {
                self.now.changed_to(Board { topology, ..board.clone() })
            }
            Deed::Clear => Past::starting_with(Board { cells: Cells::default(), ..board }),
            Deed::Random(seed) => {
                Past::starting_with(Board { cells: Soup::new(0.3, seed).cells(board.topology.area()), ..board })
            }
            _ => return self.travel(deed),
        };
        self.undo.push(std::mem::replace(&mut self.now, next));
        self.redo.clear();
    }

    fn travel(&mut self, deed: &Deed) {
        let now = &mut self.now;
        match *deed {
            Deed::Step(generations) => now.generation += generations,
            Deed::Back => now.generation = now.generation.saturating_sub(1),
            Deed::Seek(generation) => now.generation = generation.min(now.furthest),
            Deed::Undo => self.redo.extend(self.undo.pop().map(|past| std::mem::replace(now, past))),
            Deed::Redo => self.undo.extend(self.redo.pop().map(|past| std::mem::replace(now, past))),
            _ => {}
        }
        now.furthest = now.furthest.max(now.generation);
    }
}

fn thousands_of_random_commands_match_the_model(gpu: Gpu) {
    // Each burst is sent within one frame, so its commands have to wait for each other.
    let bursts = prop::collection::vec(prop::collection::vec(any_deed(), 1..4), 200);
    check(6, bursts, |bursts| {
        let mut driver = Driver::paused(&gpu, Start::new(FIRST_BOARD, Rule::LIFE, Edit::Draw(Arc::default())));
        let first = Board { cells: Cells::default(), topology: FIRST_BOARD, rule: Rule::LIFE };
        let mut model = Model { now: Past::starting_with(first), undo: Vec::new(), redo: Vec::new() };
        for (index, burst) in bursts.iter().enumerate() {
            let mut sent = Vec::new();
            for deed in burst {
                if matches!(deed, Deed::Random(_)) && model.now.board().topology == Topology::Infinite {
                    continue;
                }
                model.perform(deed);
                sent.extend(commands(deed));
                // Several generations are a run, which later commands do not wait for.
                if matches!(deed, Deed::Step(2..)) {
                    break;
                }
            }
            driver.send(sent);
            let (topology, rule) = driver.life.history.setting();
            let found = (driver.life.history.generation(), Board { cells: driver.cells(), topology, rule });
            assert_eq!(found, (model.now.generation.into(), model.now.board()), "after burst {index}: {burst:?}");
        }
    });
}

fn soup() -> Start {
    Start::new(FIRST_BOARD, Rule::LIFE, Edit::Fill(FIRST_BOARD.area(), Soup::new(0.3, 11)))
}

fn a_lost_device_resumes_from_a_checkpoint_and_says_so(gpu: Gpu) {
    let (mut driver, mut boards) = (Driver::paused(&gpu, soup()), Vec::new());
    for _ in 0..=40 {
        boards.push(driver.cells());
        driver.send([LifeCommand::Run(RunCommand::Step(1))]);
    }

    gpu.device.destroy();
    driver.life.apply(LifeCommand::Run(RunCommand::StepBack), &mut driver.notice);
    (0..5).for_each(|_| driver.frame());
    assert!(gpu.poll().is_err());
    driver.life.replace_gpu(&engines::gpu().ok().unwrap(), &mut driver.notice);
    driver.send([]);

    let generation = driver.life.history.generation();
    assert!((30..=40).contains(&generation), "{generation}");
    assert_eq!(driver.cells(), boards[generation as usize]);
    let message = Translator::new(Language::English).get(driver.notice.unwrap().text);
    assert!(message.ends_with(&format!("goes on from generation {generation}.")), "{message}");
}

fn ages_are_exact_after_going_back(gpu: Gpu) {
    let mut driver = Driver::paused(&gpu, soup());
    let shades = |driver: &mut Driver| -> Vec<Shade> {
        let picture = driver.life.history.engine().paint(Viewport { area: Rect::PLANE, level: 0 }).unwrap();
        let Pixels::Device(canvas) = picture.pixels else { panic!("the board is drawn from the device") };
        let bytes = wait(gpu.read_texture(canvas.texture())).unwrap();
        bytemuck::cast_slice(&bytes)
            .chunks(canvas.size().x as usize)
            .take(33)
            .flat_map(|row: &[Shade]| row[..40].to_vec())
            .collect()
    };
    driver.send([LifeCommand::Run(RunCommand::Step(150))]);
    let expected = shades(&mut driver);
    assert!(expected.iter().any(|shade| shade.age > 4 * 30));

    driver.send([LifeCommand::Board(BoardCommand::ColourByAge(false))]);
    (0..20).for_each(|_| driver.send([LifeCommand::Run(RunCommand::Step(1))]));
    driver.send([LifeCommand::Board(BoardCommand::ColourByAge(true))]);
    driver.send([LifeCommand::Run(RunCommand::Seek(150))]);
    assert!(shades(&mut driver) == expected);
}

fn a_flashing_rule_shows_only_one_phase(gpu: Gpu) {
    let mut driver = Driver::paused(&gpu, Start { rule: "B0/S".parse().unwrap(), ..soup() });
    for speed in [Speed::default(), Speed::TOP] {
        for command in [RunCommand::SetSpeed(speed), RunCommand::Toggle] {
            driver.life.apply(LifeCommand::Run(command), &mut driver.notice);
        }
        let shown = |driver: &Driver| driver.life.viewer.shown().unwrap().moment.generation;
        let first = shown(&driver);
        while shown(&driver) < first + 300 {
            driver.frame();
            assert_eq!(shown(&driver) % 2, first % 2);
        }
        driver.send([LifeCommand::Run(RunCommand::Toggle)]);
    }

    // Holding the key down for three seconds.
    let mut phases = Vec::new();
    for _ in 0..30 {
        driver.life.apply(LifeCommand::Run(RunCommand::Step(1)), &mut driver.notice);
        driver.frame();
        phases.push(driver.life.viewer.shown().unwrap().moment.generation % 2);
    }
    phases.dedup();
    assert!(phases.len() <= 7, "{phases:?}");
}

fn a_far_view_survives_a_change_of_engine(gpu: Gpu) {
    let mut driver = Driver::paused(&gpu, soup());
    driver.send([LifeCommand::Board(BoardCommand::UseEngine(Some(EngineKind::Cpu)))]);
    let picture = driver.life.history.engine().paint(Viewport { area: Rect::PLANE, level: 6 }).unwrap();
    assert!(matches!(picture.pixels, Pixels::Host(shades) if shades[0].occupied == 255));
}
