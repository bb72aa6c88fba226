//! The one message that the window shows at a time.

use super::{Command, Text};

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub text: Text,
    pub is_problem: bool,
    /// A button beside the message: what it says and what it does.
    pub offer: Option<(Text, Command)>,
}

impl Notice {
    pub fn info(text: impl Into<Text>) -> Self {
        Self { text: text.into(), is_problem: false, offer: None }
    }

    pub fn problem(text: impl Into<Text>) -> Self {
        Self { is_problem: true, ..Self::info(text) }
    }

    /// Both texts in one message, with the offer of the `next`.
    pub fn followed_by(self, next: Self) -> Self {
        let text = Text::new("two-messages").with_text("first", self.text).with_text("second", next.text);
        Self { text, is_problem: self.is_problem || next.is_problem, offer: next.offer }
    }

    pub fn offering(self, label: impl Into<Text>, command: impl Into<Command>) -> Self {
        Self { offer: Some((label.into(), command.into())), ..self }
    }
}
