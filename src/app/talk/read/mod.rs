//! From TOML to a [`Talk`], or to every mistake in it. `docs/talks.md` describes the format as a user meets it.

mod fields;
mod hanoi;
mod life;
mod pattern;
mod syntax;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::time::Duration;

use toml::de::DeTable;

use self::fields::{Fields, Value};
use super::scene::{Act, Extra, Scene, Talk};
use crate::app::{Game, Text};
use crate::life::Rule;
use crate::life::format::{ReadError, Reading};

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// From 1. `None` is about the file as a whole.
    pub line: Option<usize>,
    pub cause: Text,
}

impl Mistake {
    /// With its place, as compilers write it and editors jump to it.
    pub fn in_file(&self, name: &str) -> Text {
        let place = self.line.map_or_else(|| name.to_owned(), |line| format!("{name}:{line}"));
        Text::new("talk-mistake").with("place", place).with_text("cause", self.cause.clone())
    }
}

/// Reads the pattern file of this name, if there is one. A rule that is given replaces the file's own.
pub(super) type PatternFiles<'a> = &'a dyn Fn(&str, Option<Rule>) -> Option<Result<Reading, ReadError>>;

const MOST_SCENES: usize = 1000;

const TALK_KEYS: &[&str] = &["title", "summary", "loop", "scene"];
const SCENE_KEYS: &[&str] =
    &["title", "caption", "points", "game", "show", "speed", "until", "seconds", "camera", "glide-to", "glide"];

/// What the readers of all parts share.
struct Reader<'a> {
    text: &'a str,
    /// The offsets of the text's line breaks.
    breaks: Vec<usize>,
    files: PatternFiles<'a>,
    mistakes: RefCell<Vec<Mistake>>,
    remarks: RefCell<Vec<Mistake>>,
}

impl Reader<'_> {
    fn line_at(&self, offset: usize) -> Option<usize> {
        Some(1 + self.breaks.partition_point(|&at| at < offset))
    }

    fn report(&self, offset: usize, cause: Text) {
        self.mistakes.borrow_mut().push(Mistake { line: self.line_at(offset), cause });
    }

    fn remark(&self, offset: usize, cause: Text) {
        self.remarks.borrow_mut().push(Mistake { line: self.line_at(offset), cause });
    }
}

/// Mistakes come in the order of their lines, and there is at least one.
pub(super) fn talk(text: &str, files: PatternFiles<'_>) -> Result<Talk, Vec<Mistake>> {
    // TOML has no line end that is a lone CR.
    let text = &text.replace("\r\n", "\n").replace('\r', "\n");
    let breaks = text.match_indices('\n').map(|(at, _)| at).collect();
    let reader = Reader { text, breaks, files, mistakes: RefCell::default(), remarks: RefCell::default() };
    let (document, errors) = DeTable::parse_recoverable(text);
    for error in errors {
        reader.report(error.span().unwrap_or_default().start, syntax::cause(text, &error));
    }
    // What the parser makes of a broken line is a guess, and not worth a second message.
    let mut broken = reader.mistakes.take();
    broken.sort_by_key(|mistake| mistake.line);
    broken.dedup_by_key(|mistake| mistake.line);

    let talk = whole(&Fields::of_document(&reader, document.get_ref()));
    let mut mistakes = reader.mistakes.take();
    mistakes.retain(|mistake| broken.binary_search_by_key(&mistake.line, |known| known.line).is_err());
    mistakes.extend(broken);
    mistakes.sort_by_key(|mistake| mistake.line);
    if mistakes.is_empty() { Ok(Talk { remarks: reader.remarks.take(), ..talk }) } else { Err(mistakes) }
}

fn whole(fields: &Fields<'_>) -> Talk {
    fields.allow_rather_than(TALK_KEYS, &[SCENE_KEYS, life::KEYS, hanoi::KEYS].concat(), "talk-key-outside-scene");
    let mut scenes: Vec<Scene> = Vec::new();
    match fields.get("scene") {
        Some(list) if let Some(tables) = list.elements().filter(|tables| !tables.is_empty()) => {
            if let Some(excess) = tables.get(MOST_SCENES) {
                excess.refuse::<()>(Text::new("talk-too-many-scenes").with_number("limit", MOST_SCENES));
            }
            for fields in tables.iter().take(MOST_SCENES).filter_map(Value::fields) {
                scenes.push(scene(&fields, scenes.last()));
            }
        }
        Some(other) => _ = other.refuse::<()>("talk-no-scenes"),
        None => fields.report("talk-no-scenes"),
    }
    Talk {
        title: fields.read("title", Value::words).unwrap_or_default(),
        summary: fields.read("summary", Value::words).unwrap_or_default(),
        loops: fields.read("loop", Value::flag).unwrap_or_default(),
        scenes,
        remarks: Vec::new(),
    }
}

/// A value that is refused counts as left out, so that the rest of the talk can still be judged.
fn scene(fields: &Fields<'_>, before: Option<&Scene>) -> Scene {
    const USUAL_GLIDE: Duration = Duration::from_secs(10);

    let count = |keys: &[&str]| keys.iter().filter(|key| fields.has(key)).count();
    let implied = match (count(life::KEYS), count(hanoi::KEYS)) {
        (0, 0) => before.map_or(Game::Life, Scene::game),
        (life, hanoi) if hanoi > life => Game::Hanoi,
        _ => Game::Life,
    };
    let game = fields.read("game", |game| game.choice(&[("life", Game::Life), ("hanoi", Game::Hanoi)]));
    let game = game.unwrap_or(implied);
    let (own, foreign, complaint) = match game {
        Game::Life => (life::KEYS, hanoi::KEYS, "talk-key-of-hanoi"),
        Game::Hanoi => (hanoi::KEYS, life::KEYS, "talk-key-of-life"),
    };
    fields.allow_rather_than(&[SCENE_KEYS, own].concat(), foreign, complaint);
    fields.requires("glide", "glide-to");

    let act = match (game, before.map(|scene| &scene.act)) {
        (Game::Life, Some(Act::Life(before))) => Act::Life(life::act(fields, Some(before)).into()),
        (Game::Life, _) => Act::Life(life::act(fields, None).into()),
        (Game::Hanoi, Some(Act::Hanoi(before))) => Act::Hanoi(hanoi::act(fields, Some(before)).into()),
        (Game::Hanoi, _) => Act::Hanoi(hanoi::act(fields, None).into()),
    };
    let points = fields.each("points", Value::words);
    let extras = fields.each("show", |name| name.choice(Extra::names(game)));
    if extras.iter().filter(|extra| extra.is_beside_the_picture()).count() + usize::from(!points.is_empty()) > 1 {
        fields.read("show", |show| show.refuse::<()>("talk-one-side-view"));
    }
    if let Act::Hanoi(act) = &act
        && let Some(cause) = extras.iter().find_map(|&extra| hanoi::obstacle(extra, &act.puzzle))
    {
        fields.blame("show", cause);
    }
    let seconds = |value: &Value<'_>| value.number(1.0..=86_400.0).map(Duration::from_secs_f64);
    let glide = fields.has("glide-to").then(|| fields.read("glide", seconds).unwrap_or(USUAL_GLIDE));
    Scene {
        title: fields.read("title", Value::words).unwrap_or_default(),
        caption: fields.read("caption", Value::words).unwrap_or_default(),
        points,
        extras,
        act,
        glide: glide.unwrap_or_default(),
        stay: fields.read("seconds", seconds),
    }
}
