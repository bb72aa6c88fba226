use std::collections::HashMap;

use super::*;
use crate::life::colour::{AGE_CAP, HeatPicture, Watch};
use crate::life::engine::{FarViewport, Pixels, drive};
use crate::life::{FAR_LIMIT, FarRect};

type AgeMap = HashMap<Point, u8>;

const FRAME: Duration = Duration::from_millis(16);

fn close_to(area: Rect) -> Watch {
    Watch { viewport: FarViewport { area: area.into(), level: 0 }, shows_ages: true, shows_heat: false }
}

fn far_from(area: Rect, level: u32) -> Watch {
    Watch { viewport: FarViewport { area: area.into(), level }, shows_ages: false, shows_heat: true }
}

fn watched(backend: &Backend, start: Start, watch: Watch) -> Simulation {
    let mut simulation = ready(backend, start);
    simulation.watch(Some(watch));
    finish(&mut simulation);
    simulation
}

/// The ages in `area` in each generation up to `last`, counted a cell at a time.
fn true_ages(start: &Start, area: Rect, last: usize) -> Vec<AgeMap> {
    let (engine, mut all) = (&mut *start.build(&cpu()).unwrap(), Vec::<AgeMap>::new());
    for _ in 0..=last {
        let age = |cell| all.last().and_then(|before| before.get(&cell)).map_or(0, |age| (age + 1).min(AGE_CAP));
        all.push(wait(engine.read(area)).unwrap().points().map(|cell| (cell, age(cell))).collect());
        wait(drive::advance(engine, 1)).unwrap();
    }
    all
}

fn shown_ages(simulation: &mut Simulation, area: Rect) -> AgeMap {
    let viewport = close_to(area).viewport;
    let subject = simulation.subject(viewport).filter(|subject| subject.ages.is_some()).expect("ages");
    let picture = simulation.paint(subject, viewport).unwrap();
    let Pixels::Host(shades) = picture.pixels else { panic!("ages are painted on the host") };
    let cells = Rect { min: picture.corner.near(), max: picture.corner.near() + picture.size.as_i64vec2() }.points();
    cells.zip(&*shades).filter(|(_, shade)| shade.occupied > 0).map(|(cell, shade)| (cell, shade.tally / 4)).collect()
}

fn heat_at(picture: &HeatPicture, cell: Point) -> u8 {
    let block = ((FarPoint::from(cell) - picture.grid.corner) >> picture.grid.level).near();
    picture.heat[(block.y * i64::from(picture.grid.size.x) + block.x) as usize]
}

fn pattern_of(pieces: &[(&str, Point)]) -> Start {
    let cells = pieces.iter().flat_map(|&(name, at)| Vec::from_iter(named(name).translated(at).points()));
    Start::new(Topology::Infinite, Rule::LIFE, Edit::Draw(Arc::new(cells.collect())))
}

#[test]
fn ages_are_exact_while_running_after_going_back_and_after_a_pause_at_speed() {
    let (start, area) = (soup(Topology::Infinite), Rect::centred(Size::new(151, 99)));
    let expected = true_ages(&start, area, 700);
    assert!(expected[700].values().any(|&age| age == AGE_CAP) && expected[700].values().any(|&age| age == 1));
    for backend in [cpu(), hashlife()] {
        let simulation = &mut watched(&backend, start.clone(), close_to(area));
        // Four generations a frame.
        simulation.pacing.speed = Some(250.0).into();
        simulation.pacing.set(Mode::Running);
        while simulation.history().generation() < 100 {
            update(simulation, FRAME).unwrap();
            assert!(shown_ages(simulation, area) == expected[simulation.history().generation() as usize]);
        }

        simulation.pacing.speed = Speed::TOP;
        simulation.pacing.set(Mode::Heading(700));
        // A window that has nothing to wait for hands over no time.
        while simulation.has_work() || simulation.pacing.is_running() {
            update(simulation, Duration::ZERO).unwrap();
        }
        assert!(shown_ages(simulation, area) == expected[700]);
        for generation in [699, 300, 20, 0] {
            seek(simulation, generation);
            assert!(shown_ages(simulation, area) == expected[generation as usize], "at {generation}");
        }
    }
}

#[test]
fn cells_that_come_into_view_get_their_true_ages() {
    let far = Point::new(3000, -2000);
    let start = pattern_of(&[("block", Point::ZERO), ("r-pentomino", far)]);
    let [here, there] = [Point::ZERO, far].map(|at| Rect::centred(Size::square(100)).translated(at));
    let simulation = &mut watched(&cpu(), start.clone(), close_to(here));
    seek(simulation, 150);
    simulation.watch(Some(close_to(there)));
    finish(simulation);
    assert!(shown_ages(simulation, there) == true_ages(&start, there, 150)[150]);
}

#[test]
fn oscillators_are_cold_and_a_glider_leaves_a_trail_that_fades() {
    // The oscillators lie across the corners of blocks, so their blocks' populations change.
    let (blinker, pulsar, area) = (Point::new(-160, 1), Point::new(-158, 163), Rect::centred(Size::square(2000)));
    let start = pattern_of(&[("blinker", blinker), ("pulsar", pulsar), ("glider", Point::splat(8))]);
    for generations_a_frame in [1, 7, 32] {
        let simulation = &mut watched(&cpu(), start.clone(), far_from(area, 4));
        while simulation.history().generation() < 1500 {
            seek(simulation, simulation.history().generation() + generations_a_frame);
        }
        let (heat, bounds) =
            (simulation.paint_heat(far_from(area, 4).viewport).unwrap(), simulation.statistics().bounds);
        let glider = bounds.unwrap().max - 2;
        let hottest_near =
            |cell: Point| Rect::spanning(cell - 16, cell + 16).points().map(|at| heat_at(&heat, at)).max().unwrap();
        assert!(hottest_near(blinker) < 5 && hottest_near(pulsar) < 5, "{generations_a_frame} a frame");
        let trail = [0, 80, 160].map(|back| hottest_near(glider - back));
        assert!(trail[0] > 110 && trail[0] > 2 * trail[1] && trail[1] > 2 * trail[2] && trail[2] > 5, "{trail:?}");

        // From where the whole trail shares a pixel with much empty space.
        let distant = simulation.paint_heat(far_from(area, 10).viewport).unwrap();
        assert_eq!(heat_at(&distant, glider), trail[0]);
    }
}

#[test]
fn every_engine_gives_the_same_heat() {
    let area = Rect::centred(Size::square(100_000));
    for level in [4, 9] {
        let watch = far_from(if level == 4 { Rect::centred(Size::square(900)) } else { area }, level);
        let [flat, tree] = [cpu(), hashlife()].map(|backend| {
            let simulation = &mut watched(&backend, pattern_of(&[("acorn", Point::new(-70, 3))]), watch);
            seek(simulation, 2001);
            simulation.paint_heat(watch.viewport).unwrap()
        });
        assert!(flat == tree && flat.heat.iter().any(|&heat| heat > 128), "level {level}");
    }
}

#[test]
fn undoing_a_load_brings_the_heat_back() {
    let watch = far_from(Rect::centred(Size::square(900)), 4);
    let simulation = &mut watched(&cpu(), pattern_of(&[("acorn", Point::ZERO)]), watch);
    seek(simulation, 1000);
    let before = simulation.paint_heat(watch.viewport);
    simulation.change(|history| history.restart(pattern_of(&[("block", Point::ZERO)])));
    finish(simulation);
    assert!(simulation.paint_heat(watch.viewport) != before);
    simulation.change(History::undo);
    finish(simulation);
    assert!(simulation.paint_heat(watch.viewport) == before);
}

#[test]
fn a_view_may_be_anywhere_and_of_any_size_on_every_engine() {
    let far_out = FarRect::from(Rect::centred(Size::square(100))).translated(FarPoint::splat(1 << 100));
    let everything = FarRect::spanning(FarPoint::splat(-FAR_LIMIT), FarPoint::splat(FAR_LIMIT));
    let close = Watch { viewport: FarViewport { area: far_out, level: 0 }, shows_ages: true, shows_heat: true };
    let viewport = FarViewport { area: everything, level: FarViewport::COARSEST_LEVEL + 4 };
    for (backend, watch) in
        [(cpu(), close), (hashlife(), close), (hashlife(), Watch { viewport, shows_ages: false, ..close })]
    {
        let simulation = &mut watched(&backend, pattern_of(&[("glider", Point::ZERO)]), watch);
        assert_eq!(seek(simulation, 100), []);
        assert_eq!(cells(simulation), named("glider").translated(Point::splat(25)));
    }
}
