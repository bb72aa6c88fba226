//! The time that passes between frames, and when the next one is due.

use std::time::Duration;

use web_time::Instant;

use crate::app::{App, Command};

#[derive(Default)]
pub struct Clock {
    /// When the app was last updated, unless it has been idle since.
    last_update: Option<Instant>,
}

impl Clock {
    /// The time until the next frame does not count, because nobody is looking.
    pub fn stop(&mut self) {
        self.last_update = None;
    }

    /// Lets a frame's commands and time change the app. Gives how long it may sleep then, if not for ever.
    pub fn tick(&mut self, app: &mut App, commands: Vec<Command>, repaint: Option<Duration>) -> Option<Duration> {
        /// After a stall the games go on from where they were, rather than racing to catch up.
        const LONGEST_LAG: Duration = Duration::from_millis(250);

        let (now, due) = (Instant::now(), app.next_update());
        let elapsed = self.last_update.map_or(Duration::ZERO, |last| now - last);
        let changes = !commands.is_empty() || due.is_some_and(|due| due <= elapsed);
        commands.into_iter().for_each(|command| app.apply(command));
        app.update(elapsed.min(due.unwrap_or_default().saturating_add(LONGEST_LAG)));

        let due = app.next_update();
        self.last_update = due.map(|_| now);
        [changes.then_some(Duration::ZERO), repaint, due].into_iter().flatten().min()
    }
}
