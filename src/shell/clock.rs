//! The one place where time passes for the app, however many windows show it.

use std::time::Duration;

use web_time::Instant;

use crate::app::{App, Command, Game};

pub struct Clock {
    now: fn() -> Instant,
    /// When the app was last updated, unless it has been idle since.
    last_update: Option<Instant>,
}

impl Clock {
    /// `now` is [`Instant::now`], except in tests.
    pub fn new(now: fn() -> Instant) -> Self {
        Self { now, last_update: None }
    }

    /// For when no window is visible: the time until the next tick does not count.
    pub fn stop(&mut self) {
        self.last_update = None;
    }

    /// Applies `commands`, and updates the app by the time since the last tick.
    /// Returns how soon it has to be drawn again. `None` is not before the next input.
    pub fn tick(&mut self, app: &mut App, commands: Vec<Command>) -> Option<Duration> {
        /// After a stall the games go on from where they were, rather than racing to catch up.
        const LONGEST_LAG: Duration = Duration::from_millis(250);

        let (now, due) = ((self.now)(), app.next_update());
        let elapsed = self.last_update.map_or(Duration::ZERO, |last| now - last);
        let changes = !commands.is_empty() || due.is_some_and(|due| due <= elapsed);
        let played = elapsed.min(due.unwrap_or_default().saturating_add(LONGEST_LAG));
        if app.game == Game::Hanoi {
            app.hanoi.add_skipped_time(elapsed - played);
        }
        commands.into_iter().for_each(|command| app.apply(command));
        app.update(played);

        let due = app.next_update();
        self.last_update = due.map(|_| now);
        if changes { Some(Duration::ZERO) } else { due }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::LazyLock;
    use std::sync::atomic::{AtomicU32, Ordering};

    use super::*;
    use crate::app::Launch;
    use crate::app::hanoi::HanoiCommand;

    #[test]
    fn slow_frames_cost_a_game_of_hanoi_none_of_its_time() {
        const FRAME: Duration = Duration::from_secs(3);
        static BEGAN: LazyLock<Instant> = LazyLock::new(Instant::now);
        static FRAMES: AtomicU32 = AtomicU32::new(0);

        let mut clock = Clock::new(|| *BEGAN + FRAME * FRAMES.fetch_add(1, Ordering::Relaxed));
        let mut app = App::new(Launch { game: Some(Game::Hanoi), ..Launch::default() }, None).unwrap();
        clock.tick(&mut app, vec![HanoiCommand::MakeBestMove.into()]);
        (0..5).for_each(|_| _ = clock.tick(&mut app, Vec::new()));
        assert_eq!(app.hanoi.game().time, 5 * FRAME);
    }
}
