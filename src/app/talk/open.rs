//! The open talk, with the games that it displaces and the watch on its files.

use std::mem::{replace, take};
use std::time::Duration;

use super::dialog::complaint;
use super::read::Mistake;
use super::source::{self, Stamps};
use super::{Autoplay, Loaded, Source, Talk, TalkPlayer};
use crate::app::classroom::Classroom;
use crate::app::hanoi::Hanoi;
use crate::app::life::Workspace;
use crate::app::settings::Settings;
use crate::app::{App, Game, Notice, Text};
use crate::gpu::Gpu;
use crate::job::Job;
use crate::storage::Store;

/// Between two looks at a talk's files.
const WATCH_INTERVAL: Duration = Duration::from_millis(500);

pub(super) struct Open {
    pub player: TalkPlayer,
    pub source: Source,
    backstage: Backstage,
    stamps: Stamps,
    /// What is wrong with the files now, until they are mended or the message is dismissed.
    pub complaint: Option<Text>,
    until_next_look: Duration,
    /// Gives nothing if no file has changed.
    looking: Option<Job<Option<Revision>>>,
}

type Revision = (Result<Talk, Vec<Mistake>>, Stamps);

/// The user's own games. A talk plays on others, and without a store, so nothing that it does is saved over them.
struct Backstage {
    game: Game,
    life: Workspace,
    /// For how long Life has been saving itself, until it has.
    life_winds_down: Option<Duration>,
    hanoi: Hanoi,
    classroom: Classroom,
    shows_side_panel: bool,
    store: Store,
    settings: Settings,
}

impl App {
    pub(super) fn with_open_talk(&mut self, work: impl FnOnce(&mut Open, &mut Self)) {
        if let Some(mut open) = self.presentation.open.take() {
            work(&mut open, self);
            self.notice = self.notice.take().or_else(|| open.complaint.clone().map(Notice::problem));
            self.presentation.open = Some(open);
        }
    }

    pub(super) fn open_talk(&mut self, Loaded { source, talk, stamps }: Loaded, autoplay: Autoplay, speed: f64) {
        self.close_talk();
        let understudy = match self.life.understudy() {
            Ok(bench) => bench,
            Err(error) => return self.notice = Some(Notice::problem(&error)),
        };
        self.hanoi.save(&mut self.store);
        self.save_settings();
        let backstage = Backstage {
            game: self.game,
            life: replace(&mut self.life, understudy),
            life_winds_down: Some(Duration::ZERO),
            hanoi: take(&mut self.hanoi),
            classroom: take(&mut self.classroom),
            shows_side_panel: self.shows_side_panel,
            store: take(&mut self.store),
            settings: self.settings,
        };
        self.presentation.dialog.put_away(&source);
        self.presentation.arrows_are_lent = false;
        let player = TalkPlayer::new(talk, autoplay, speed, self);
        let open =
            Open { player, source, backstage, stamps, complaint: None, until_next_look: WATCH_INTERVAL, looking: None };
        self.presentation.open = Some(Box::new(open));
    }

    pub(in crate::app) fn close_talk(&mut self) {
        let Some(open) = self.presentation.open.take() else { return };
        let Backstage { game, life, hanoi, classroom, shows_side_panel, store, settings, .. } = open.backstage;
        (self.game, self.life, self.hanoi, self.classroom) = (game, life, hanoi, classroom);
        (self.shows_side_panel, self.store, self.settings, self.notice) = (shows_side_panel, store, settings, None);
    }
}

impl Open {
    /// The talk's own time passes `speed` times as fast.
    pub fn update(&mut self, elapsed: Duration, speed: f64, app: &mut App) {
        let Backstage { life, life_winds_down, .. } = &mut self.backstage;
        *life_winds_down = life_winds_down.map(|so_far| so_far + elapsed).filter(|&so_far| !life.wind_down(so_far));
        self.watch(elapsed, app);
        self.player.update(elapsed.mul_f64(speed), app);
    }

    /// How long until there is something to save or a file to look at.
    pub fn next_upkeep(&self) -> Option<Duration> {
        let watching = matches!(self.source, Source::File(_)).then_some(self.until_next_look);
        self.backstage.life_winds_down.map(|_| Duration::ZERO).or(watching)
    }

    pub fn replace_gpu(&mut self, gpu: &Gpu) {
        self.backstage.life.replace_gpu(gpu, &mut None);
    }

    /// Reloads the talk when one of its files has been saved. While it has mistakes, the last sound one plays on.
    fn watch(&mut self, elapsed: Duration, app: &mut App) {
        let Source::File(path) = &self.source else { return };
        if let Some((talk, stamps)) = Job::finish(&mut self.looking).flatten() {
            (self.stamps, self.complaint) = (stamps, None);
            match talk {
                Ok(talk) => {
                    self.player.revise(talk, app);
                    app.presentation.dialog.problem = None;
                    let reloaded = || Text::new("talk-reloaded").with("file", path.display());
                    app.notice =
                        Some(Notice::info(app.presentation.dialog.confirmation().cloned().unwrap_or_else(reloaded)));
                }
                Err(mistakes) => (self.complaint, app.notice) = (Some(complaint(&self.source, &mistakes)), None),
            }
        }
        self.until_next_look = self.until_next_look.saturating_sub(elapsed);
        if self.until_next_look.is_zero() {
            self.until_next_look = WATCH_INTERVAL;
            let (path, stamps) = (path.clone(), self.stamps.clone());
            let look = move || stamps.are_stale().then(|| source::read_file(&path));
            self.looking.get_or_insert_with(|| Job::on_worker(look));
        }
    }
}
