//! Presenting and talks: the player by its commands, the keys and the dialog through the panels, and `present --check`.

use std::fs;
use std::path::Path;
use std::process::Command as Process;
use std::time::{Duration, Instant};

use celltower::internals::app::hanoi::HanoiCommand;
use celltower::internals::app::life::{BoardCommand, Difference, EditCommand, RunCommand, ViewCommand, Workbench};
use celltower::internals::app::talk::{self, Loaded, Pace, Player, Ready, Source, TalkCommand};
use celltower::internals::app::{App, Command, Game, Language, Launch};
use celltower::internals::hanoi::Peg;
use celltower::internals::job::wait;
use celltower::internals::life::engine::{Backend, drive};
use celltower::internals::life::history::Player as Replay;
use celltower::internals::life::{Cells, Edges, Point, Rect};
use egui::Key;
use egui_kittest::kittest::Queryable;
use glam::Vec2;

use crate::window::Window;

const FRAME: Duration = Duration::from_millis(100);

/// The app without panels.
pub struct Lecture(pub App);

impl Lecture {
    pub fn of(talk: Loaded, pace: Pace) -> Self {
        Self::launch(Launch {
            talk: talk::Launch { talk: Some(talk), pace, ..Default::default() },
            ..Launch::default()
        })
    }

    fn launch(launch: Launch) -> Self {
        let mut lecture = Self(App::new(Launch { language: Some(Language::English), ..launch }, None).unwrap());
        lecture.send(ViewCommand::Resize { size: Vec2::new(640.0, 360.0), pixels_per_point: 1.0 });
        lecture
    }

    pub fn player(&self) -> &Player {
        self.0.lectern.player().unwrap()
    }

    fn send(&mut self, command: impl Into<Command>) {
        self.0.apply(command.into());
        self.0.update(Duration::ZERO);
    }

    pub fn next(&mut self) {
        self.send(TalkCommand::Next);
    }

    /// Passes only as much time as the window would, so a player that forgets to ask for a frame gets stuck.
    fn run_until(&mut self, mut is_done: impl FnMut(&App) -> bool) {
        /// Only there to end a test that has failed.
        const PATIENCE: Duration = Duration::from_secs(120);

        let began = Instant::now();
        while !is_done(&self.0) {
            assert!(began.elapsed() < PATIENCE, "it never got there");
            self.0.update(self.0.next_update().expect("more to come").max(FRAME));
        }
    }

    /// Until the scene has done what it does, and has been counted.
    pub fn play(&mut self) {
        let is_counted = |app: &App| app.game == Game::Hanoi || app.life.observer.is_up_to_date(&app.life.history);
        self.run_until(|app| app.lectern.player().unwrap().has_played() && is_counted(app));
    }

    fn come_to_rest(&mut self) {
        self.run_until(|app| !app.life.is_busy() && !app.lectern.desk.is_busy());
    }

    pub fn cells(&mut self) -> Cells {
        wait(drive::cells(self.0.life.history.engine())).unwrap()
    }

    fn click(&mut self, cell: Point) {
        [EditCommand::Press(cell), EditCommand::Release].into_iter().for_each(|command| self.send(command));
        self.come_to_rest();
    }
}

/// What the bench's script comes to, by the reference engine.
pub fn cells_of(bench: &Workbench) -> Cells {
    let (history, no_copies) = (&bench.history, Default::default());
    let mut replay = Replay::idle(&Backend::Reference).unwrap();
    wait(replay.cells_at(history.script(), &no_copies, history.generation())).unwrap()
}

fn written(folder: &Path, text: &str) -> Loaded {
    fs::write(folder.join("talk.toml"), text).unwrap();
    Source::File(folder.join("talk.toml")).load().unwrap()
}

fn lecture(text: &str, pace: Pace) -> (Lecture, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (Lecture::of(written(folder.path(), text), pace), folder)
}

const THREE_SCENES: &str = "\
# My first talk
[[scene]]
title = 'First'   # a comment
caption = '<b>Plain</b> { $text }'
pattern = 'r-pentomino'
until = 20

[[scene]]
title = 'Second'
discs = 4
move = 3
until = 9

[[scene]]
title = 'Third'
pattern = 'block'
";

#[test]
fn going_back_restores_a_scene_whatever_was_done_to_it() {
    let (mut talk, _folder) = lecture(THREE_SCENES, Pace::ByHand);
    let life = |talk: &mut Lecture| {
        talk.play();
        (talk.cells(), talk.0.life.history.generation(), talk.0.life.history.setting(), talk.0.life.viewer.camera)
    };
    let as_written = life(&mut talk);
    assert_eq!(as_written.1, 20);
    for way_back in [&[TalkCommand::Replay][..], &[TalkCommand::Next, TalkCommand::Previous]] {
        talk.click(Point::new(1, 1));
        talk.send(BoardCommand::SetRule("seeds".parse().unwrap()));
        talk.send(RunCommand::Step(1));
        talk.send(ViewCommand::Pan(Vec2::splat(50.0)));
        talk.come_to_rest();
        assert!(talk.player().has_strayed() && talk.cells() != as_written.0);
        way_back.iter().for_each(|command| talk.send(command.clone()));
        assert_eq!(life(&mut talk), as_written);
    }

    talk.next();
    let position =
        |talk: &Lecture| (talk.0.hanoi.game().timeline.cursor(), talk.0.hanoi.game().timeline.position().letters());
    assert_eq!(position(&talk), (3, "AACC".into()));
    talk.play();
    assert_eq!(position(&talk), (9, "CBBC".into()));
    [Peg::C, Peg::A].into_iter().for_each(|peg| talk.send(HanoiCommand::Tap(peg)));
    assert_eq!(position(&talk), (10, "CBBA".into()));
    talk.send(TalkCommand::Replay);
    assert_eq!(position(&talk), (3, "AACC".into()));
}

#[test]
fn the_camera_glides_and_keeps_its_framing_on_another_screen() {
    let text = "[[scene]]\npattern = 'block'\ncamera = [0, 0, 16, 9]\n[[scene]]\ncamera = [0, 0, 160, 90]";
    let (mut talk, _folder) = lecture(text, Pace::ByHand);
    talk.play();
    talk.next();
    let mut scales = Vec::new();
    talk.run_until(|app| {
        scales.push(app.life.viewer.camera.pixels_per_cell());
        app.lectern.player().unwrap().has_played()
    });
    assert!((scales[0] - 40.0).abs() < 1e-9 && scales[scales.len() - 1] == 4.0, "{scales:?}");
    assert!(scales.windows(2).all(|pair| (1.0 - 1e-9..1.4).contains(&(pair[0] / pair[1]))), "{scales:?}");

    talk.send(ViewCommand::Resize { size: Vec2::new(1920.0, 1080.0), pixels_per_point: 1.5 });
    assert_eq!(talk.0.life.viewer.camera.pixels_per_cell(), 12.0);
}

#[test]
fn two_boards_keep_in_step_through_drawing_running_and_undo() {
    let (mut talk, _folder) =
        lecture("[[scene]]\npattern = 'acorn'\nsize = 24\nbeside.edges = 'dead'\nuntil = 60", Pace::ByHand);
    let (mut dead, _folder) =
        lecture("[[scene]]\npattern = 'acorn'\nsize = 24\nedges = 'dead'\nuntil = 60", Pace::ByHand);
    let twin = |talk: &Lecture| cells_of(&talk.0.life.twin().unwrap().bench);
    talk.run_until(|app| {
        assert_eq!(app.life.twin().unwrap().bench.history.generation(), app.life.history.generation());
        app.lectern.player().unwrap().has_played()
    });
    dead.play();
    assert!(twin(&talk) == dead.cells() && twin(&talk) != talk.cells());

    let empty = Rect::spanning(Point::splat(-9), Point::splat(9)).points();
    let (left, right) = (talk.cells(), dead.cells());
    let cell = empty.filter(|&cell| !left.contains(cell) && !right.contains(cell)).last().unwrap();
    let steps: [&dyn Fn(&mut Lecture); 5] = [
        &|talk| talk.click(cell),
        &|talk| talk.send(BoardCommand::SetRule("maze".parse().unwrap())),
        &|talk| talk.send(RunCommand::Step(1)),
        &|talk| talk.send(BoardCommand::Undo),
        &|talk| talk.send(RunCommand::Seek(7)),
    ];
    for step in steps {
        for lecture in [&mut talk, &mut dead] {
            step(lecture);
            lecture.come_to_rest();
        }
        assert_eq!(twin(&talk), dead.cells());
        assert_eq!(talk.0.life.twin().unwrap().bench.observer.summary.population, dead.cells().population().into());
    }

    talk.send(BoardCommand::Compare(Some(Difference { rule: "B0/S8".parse().ok(), edges: Some(None) })));
    talk.come_to_rest();
    assert!(talk.0.life.twin().is_none() && talk.0.notice.as_ref().is_some_and(|notice| notice.is_problem));
    talk.send(BoardCommand::Compare(Some(Difference { rule: None, edges: Some(Some(Edges::Torus)) })));
    talk.come_to_rest();
    assert_eq!(twin(&talk), talk.cells());
}

#[test]
fn a_talk_that_plays_once_shows_every_scene_and_ends() {
    let (mut talk, _folder) = lecture(THREE_SCENES, Pace::Once);
    let mut seen = Vec::new();
    talk.run_until(|app| {
        let player = app.lectern.player().unwrap();
        seen.extend(player.has_played().then(|| player.index()));
        player.has_ended()
    });
    seen.dedup();
    assert_eq!(seen, [0, 1, 2]);
}

#[test]
fn a_loop_seeds_a_soup_anew_when_it_has_settled_and_cuts_only_under_the_veil() {
    let (mut talk, _folder) = lecture("[[scene]]\nrandom = 0.35\nsize = 20\nspeed = 30", Pace::Loop);
    let (mut soups, mut last) = (vec![talk.0.life.history.script().start().clone()], (0, 1.0));
    talk.run_until(|app| {
        let (start, veil) = (app.life.history.script().start(), app.lectern.player().unwrap().veil());
        assert!((veil - last.1).abs() < 0.35, "from {} to {veil}", last.1);
        if soups.last() != Some(start) {
            assert!(veil == 1.0 && !soups.contains(start));
            let mut old = soups.last().unwrap().build(&Backend::Reference).unwrap();
            let population = [last.0, 12].map(|generations| {
                wait(drive::advance(&mut *old, generations)).unwrap();
                wait(drive::summary(&mut *old)).unwrap().population
            });
            assert_eq!(population[0], population[1], "it was still going in generation {}", last.0);
            soups.push(start.clone());
        }
        last = (app.life.number(app.life.history.generation()).try_into().unwrap(), veil);
        soups.len() == 4
    });
}

#[test]
fn a_loop_makes_way_for_a_passer_by_and_then_takes_over_again() {
    let meddling: [Command; 3] =
        [RunCommand::Pause.into(), ViewCommand::Pan(Vec2::X).into(), Command::Switch(Game::Hanoi)];
    for command in meddling {
        let (mut talk, _folder) = lecture("[[scene]]\npattern = 'glider'\nsize = 9\nspeed = 4", Pace::Loop);
        talk.play();
        talk.send(command);
        (0..29).for_each(|_| talk.0.update(Duration::from_secs(1)));
        assert!(talk.player().has_strayed());
        talk.run_until(|app| !app.lectern.player().unwrap().has_strayed());
        talk.play();
        assert!(talk.0.game == Game::Life && talk.0.life.runner.is_running());
    }
}

#[test]
fn a_loop_clears_away_what_a_passer_by_has_left_over_it() {
    let covers = [TalkCommand::ToggleBlank, TalkCommand::ToggleSpotlight, TalkCommand::ToggleDesk].map(Command::from);
    for cover in covers.into_iter().chain([Command::ToggleKeyList]) {
        let (mut talk, _folder) = lecture("[[scene]]\npattern = 'block'", Pace::Loop);
        talk.send(TalkCommand::ToggleFullScreen);
        talk.send(cover);
        for _ in 0..2 {
            talk.send(TalkCommand::Attended);
            talk.0.update(Duration::from_secs(29));
            assert!(talk.0.is_display_covered());
        }
        talk.run_until(|app| !app.is_display_covered());
    }
}

#[test]
fn a_lecturer_s_blank_screen_stays_and_shields_the_board() {
    let (mut talk, _folder) = lecture("[[scene]]\npattern = 'block'", Pace::ByHand);
    talk.play();
    [TalkCommand::ToggleFullScreen, TalkCommand::ToggleBlank].into_iter().for_each(|command| talk.send(command));
    [EditCommand::Press(Point::splat(4)), EditCommand::Release].into_iter().for_each(|command| talk.send(command));
    talk.send(BoardCommand::Clear);
    talk.0.update(Duration::from_secs(600));
    assert!(talk.0.lectern.is_blank());
    talk.next();
    talk.come_to_rest();
    assert!(talk.cells().population() == 4 && !talk.player().has_strayed());
}

#[test]
fn a_puzzle_is_waited_for_only_if_the_scene_says_so_or_its_end_is_near() {
    let scenes = [
        ("discs = 20\nspeed = 2\nseconds = 3", 3..=3),
        ("discs = 64\nspeed = 1", 3..=3),
        ("discs = 4\nspeed = 1\nuntil = 15\nseconds = 3", 18..=20),
        ("discs = 4\nspeed = 1", 18..=20),
    ];
    for (scene, seconds) in scenes {
        let (mut talk, _folder) = lecture(&format!("[[scene]]\n{scene}"), Pace::Once);
        let frames = (0..300).find(|_| {
            talk.0.update(FRAME);
            talk.player().has_ended()
        });
        assert!(frames.is_some_and(|frames| seconds.contains(&((frames + 1) / 10))), "{scene}: {frames:?}");
    }
}

#[test]
fn the_showcase_goes_round_without_holding_on_to_its_past() {
    let mut talk = Lecture::of(Ready::named("showcase").unwrap().load(), Pace::ByHand);
    let (count, mut seen) = (talk.player().talk().scenes.len(), vec![0]);
    let first_soup = talk.0.life.history.script().start().clone();
    while seen.len() <= count {
        talk.0.update(talk.0.next_update().expect("a loop never sleeps for good").max(5 * FRAME));
        assert!(!talk.0.life.history.can_undo() && !talk.0.notice.as_ref().is_some_and(|notice| notice.is_problem));
        seen.push(talk.player().index());
        seen.dedup();
    }
    assert_eq!(seen, Vec::from_iter((0..count).chain([0])));
    assert_ne!(*talk.0.life.history.script().start(), first_soup);
    // A copy of the last board, of 0.4 MB, may have been on its way. The dozens before it are gone.
    assert!(talk.0.life.history.checkpoints().bytes() < 1 << 20);
}

#[test]
fn a_saved_talk_reloads_and_a_broken_one_plays_on() {
    let (mut talk, folder) = lecture(THREE_SCENES, Pace::ByHand);
    let file = folder.path().join("talk.toml");
    talk.send(TalkCommand::GoTo(2));
    fs::write(&file, THREE_SCENES.replace("'block'", "'mine.rle'")).unwrap();
    talk.run_until(|app| app.notice.as_ref().is_some_and(|notice| notice.is_problem));
    assert!(talk.0.texts.get(talk.0.notice.clone().unwrap().text).contains("talk.toml:16: “mine.rle” is neither"));
    assert_eq!(talk.cells().population(), 4);

    for turn in [TalkCommand::Previous, TalkCommand::Next] {
        talk.send(turn);
        assert!(talk.0.notice.as_ref().is_some_and(|notice| notice.is_problem));
    }

    fs::write(folder.path().join("mine.rle"), "x = 3, y = 1\n3o!").unwrap();
    talk.run_until(|app| app.life.observer.summary.population == 3u8.into());
    assert_eq!((talk.player().index(), talk.0.notice.as_ref().unwrap().is_problem), (2, false));
}

#[test]
fn the_cursor_takes_the_camera_and_the_arrows_until_the_scene_is_turned() {
    let (mut talk, _folder) = lecture(THREE_SCENES, Pace::ByHand);
    talk.play();
    talk.send(EditCommand::PressCursor);
    let first = talk.0.life.cursor().unwrap();
    (0..3).for_each(|_| talk.send(EditCommand::StepCursor(Point::X)));
    talk.0.update(FRAME);
    assert_eq!(talk.0.life.cursor(), Some(first + 3 * Point::X));
    let arrow = celltower::internals::app::action::for_key(&talk.0.actions(), Key::ArrowRight, egui::Modifiers::NONE);
    assert_eq!(arrow.unwrap().name, "life-look-right");
    talk.send(TalkCommand::GoTo(2));
    assert_eq!(talk.0.life.cursor(), None);
}

#[test]
fn new_words_leave_a_drawing_alone() {
    let (mut talk, folder) = lecture(THREE_SCENES, Pace::ByHand);
    talk.send(TalkCommand::GoTo(2));
    talk.play();
    talk.send(EditCommand::Press(Point::new(9, 9)));
    talk.send(EditCommand::Release);
    fs::write(folder.path().join("talk.toml"), THREE_SCENES.replace("Third", "The last one")).unwrap();
    talk.run_until(|app| app.lectern.player().unwrap().scene().title.get(Language::English) == "The last one");
    talk.come_to_rest();
    assert_eq!(talk.cells().population(), 5);
}

#[test]
fn an_added_scene_shows_what_the_window_did_and_leaves_the_file_s_text_alone() {
    let text = THREE_SCENES.replace('\n', "\r\n") + "# The end, without a newline";
    let (mut talk, folder) = lecture(&text, Pace::ByHand);
    let file = folder.path().join("talk.toml");
    let add = |talk: &mut Lecture, caption: &str| {
        let count = talk.player().talk().scenes.len();
        talk.send(TalkCommand::AddScene { file: file.clone(), title: "Added".into(), caption: caption.into() });
        talk.run_until(|app| app.lectern.player().unwrap().talk().scenes.len() > count);
        talk.send(TalkCommand::GoTo(count));
        talk.play();
        assert_eq!(talk.player().scene().caption.get(Language::German), caption);
    };

    talk.play();
    talk.click(Point::new(9, -3));
    talk.send(BoardCommand::SetRule("highlife".parse().unwrap()));
    talk.come_to_rest();
    let life = |talk: &mut Lecture| (talk.cells(), talk.0.life.history.setting());
    let (before, middle) = (life(&mut talk), talk.0.life.viewer.camera.visible().centre());
    add(&mut talk, "\"Quotes\", a \\ and\n[[scene]]");
    assert_eq!(life(&mut talk), before);
    assert!((talk.0.life.viewer.camera.visible().centre() - middle).abs().max_element() <= 1);

    talk.send(BoardCommand::FillAtRandom(Some(5)));
    talk.send(RunCommand::Step(1));
    talk.come_to_rest();
    let before = life(&mut talk);
    add(&mut talk, "A soup");
    assert_eq!(life(&mut talk), before);

    for detour in [&[][..], &[Peg::C, Peg::A]] {
        talk.send(TalkCommand::GoTo(1));
        talk.play();
        detour.iter().for_each(|&peg| talk.send(HanoiCommand::Tap(peg)));
        let before = talk.0.hanoi.game().timeline.position().clone();
        add(&mut talk, "A tower");
        assert_eq!(*talk.0.hanoi.game().timeline.position(), before);
    }
    let now = fs::read_to_string(&file).unwrap();
    assert!(now.starts_with(&text) && now.contains("random = 0.3\r\n") && now.contains("move = 9"), "{now}");

    fs::write(&file, "[package]").unwrap();
    talk.send(TalkCommand::AddScene { file: file.clone(), title: String::new(), caption: String::new() });
    talk.run_until(|app| !app.lectern.desk.is_busy());
    assert_eq!(fs::read_to_string(&file).unwrap(), "[package]");
}

#[test]
fn a_talk_leaves_the_user_s_own_games_as_they_were() {
    let folder = tempfile::tempdir().unwrap();
    let launch = || Launch { saved_data: Some(folder.path().to_owned()), ..Launch::default() };
    let mut own = Lecture::launch(launch());
    own.send(BoardCommand::Clear);
    own.click(Point::new(2, 3));
    [Peg::A, Peg::B].into_iter().for_each(|peg| own.send(HanoiCommand::Tap(peg)));
    let games = |lecture: &mut Lecture| {
        lecture.come_to_rest();
        (
            lecture.0.game,
            lecture.cells(),
            lecture.0.hanoi.game().timeline.position().clone(),
            lecture.0.classroom.lesson(),
        )
    };
    let before = games(&mut own);

    own.send(TalkCommand::Open(Source::Ready(Ready::named("experiments").unwrap())));
    own.play();
    own.send(TalkCommand::Close);
    assert_eq!(games(&mut own), before);

    own.send(TalkCommand::Open(Source::Ready(Ready::named("hanoi").unwrap())));
    own.send(TalkCommand::GoTo(12));
    own.run_until(|app| app.next_update().is_none());
    assert_eq!(games(&mut Lecture::launch(launch())), before, "after a crash");
    own.0.close();
    assert_eq!(games(&mut Lecture::launch(launch())), before);
}

#[test]
fn a_remote_turns_scenes_blanks_the_screen_and_never_loses_the_place() {
    let folder = tempfile::tempdir().unwrap();
    let talk = talk::Launch { talk: Some(written(folder.path(), THREE_SCENES)), presents: true, ..Default::default() };
    let mut window = Window::open(Launch { talk, ..Launch::default() }, [1024.0, 768.0]);
    let index = |window: &Window| window.app().lectern.player().unwrap().index();
    let wishes = window.app().lectern.wishes();
    assert!(wishes.full_screen && wishes.stays_awake && wishes.hides_pointer);
    assert!(window.shows("<b>Plain</b> { $text }") && !window.shows("Side panel") && !window.shows("Spotlight"));

    window.press(&[Key::PageUp, Key::PageDown]);
    assert!(window.shows("Second") && window.app().game == Game::Hanoi);
    for key in [Key::B, Key::Period] {
        window.press(&[key]);
        let moves = window.app().hanoi.game().timeline.cursor();
        window.settle();
        assert!(window.app().lectern.is_blank() && window.app().hanoi.game().timeline.cursor() == moves);
        window.press(&[Key::PageDown]);
        assert_eq!((window.app().lectern.is_blank(), index(&window)), (false, 1));
    }
    for _ in 0..2 {
        window.0.key_down(Key::B);
        window.settle();
    }
    window.0.key_up(Key::B);
    assert!(window.app().lectern.is_blank(), "a key that is held counts once");
    window.press(&[Key::B]);
    window.press(&[Key::ArrowRight, Key::PageDown, Key::PageDown]);
    assert_eq!(index(&window), 2);

    window.0.get_by_role(egui::accesskit::Role::Canvas).click();
    window.0.run_steps(3);
    assert!(!window.app().lectern.wishes().hides_pointer && window.shows("Spotlight"));
    window.press(&[Key::ArrowLeft]);
    assert_eq!(index(&window), 2, "the arrows are the board's now");
    window.press(&[Key::Z]);
    window.press(&[Key::ArrowLeft]);
    assert_eq!(index(&window), 1);

    window.press(&[Key::Escape]);
    window.press(&[Key::Escape]);
    assert!(!window.app().lectern.wishes().full_screen && window.shows("Side panel") && window.shows("Second"));
    window.press(&[Key::F5]);
    assert_eq!((window.app().lectern.wishes().full_screen, index(&window)), (true, 1));
}

#[test]
fn the_dialog_opens_ready_talks_and_starts_a_new_file() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::open(Launch { game: Some(Game::Hanoi), ..Launch::default() }, [1280.0, 800.0]);
    window.click("Talks");
    window.enter("The talk’s file", &folder.path().join("new.toml").display().to_string());
    window.settle_while(|app| app.lectern.desk.is_busy());
    assert!(window.shows("new.toml: "), "it does not exist yet");
    window.enter("Its caption", "Five discs");
    window.settle_while(|app| app.lectern.desk.is_busy());
    assert_eq!(
        fs::read_to_string(folder.path().join("new.toml")).unwrap(),
        "[[scene]]\ncaption = \"Five discs\"\ndiscs = 5\n"
    );

    window.press(&[Key::F4]);
    window.click("Experiments with Life");
    assert!(window.app().lectern.is_presenting() && window.shows("Guess first, then watch"));
}

#[test]
fn a_caption_is_typed_right_after_f4_and_the_wall_confirms_the_scene() {
    let folder = tempfile::tempdir().unwrap();
    let talk = Some(written(folder.path(), "[[scene]]\ndiscs = 3"));
    let talk = talk::Launch { talk, presents: true, ..Default::default() };
    let mut window = Window::open(Launch { talk, ..Launch::default() }, [1280.0, 800.0]);
    for number in [2, 3] {
        window.press(&[Key::F4]);
        window.settle_while(|app| app.lectern.desk.is_busy());
        window.0.event(egui::Event::Text(format!("Number {number}")));
        window.0.key_press(Key::Enter);
        window.settle_while(|app| app.lectern.desk.confirmation().is_none());
        assert!(window.shows(&format!("Added scene {number}")));
        assert!(fs::read_to_string(folder.path().join("talk.toml")).unwrap().contains(&format!("\"Number {number}\"")));
        window.settle_while(|app| app.lectern.desk.confirmation().is_some());
    }
}

#[test]
fn check_lists_mistakes_as_a_compiler_does_and_needs_no_display() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("bad.toml"), "[[scene]]\nspead = 4\nsize = -1\n").unwrap();
    let check = |talk: &str| {
        let mut command = Process::new(env!("CARGO_BIN_EXE_celltower"));
        let output =
            command.args(["present", talk, "--check"]).current_dir(folder.path()).env_clear().output().unwrap();
        (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    };
    let (code, words) = check("bad.toml");
    let lines: Vec<_> = words.lines().collect();
    assert_eq!((code, lines[0]), (1, "bad.toml:2: Unknown key “spead”. Did you mean “speed”?"));
    assert!(
        lines[1].starts_with("bad.toml:3: “size” takes") && lines[2].ends_with("bad.toml has 2 mistakes"),
        "{words}"
    );
    assert!(Ready::ALL.iter().all(|ready| matches!(check(ready.name), (0, words) if words.ends_with("no mistakes\n"))));
    assert!(matches!(check("bad"), (1, words) if words.contains("did you mean bad.toml?")));
    assert!(matches!(check("lief"), (1, words) if words.contains("life, experiments, hanoi, showcase")));
}
