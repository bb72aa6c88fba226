//! What stands for one cell in a grid, and which of a grid's symbols are alive.

use std::fmt;

use crate::life::format::paste::is_blank;

/// What means a dead cell. Where a grid has two of these and nothing else, the later one is alive.
const DEAD: &str = ".·∙⋅_-−–—□☐◻◽▫▢⬜🔲○◯⚪░";
const DEAD_WORDS: [&str; 9] = ["na", "false", "falsch", "dead", "tot", "none", "null", "nan", "off"];
const LIVE_WORDS: [&str; 6] = ["true", "wahr", "alive", "live", "lebendig", "on"];

/// Pairs in which the first is dead, although it would be alive beside a dot.
const DEAD_BESIDE: [(char, char); 5] = [('b', 'o'), ('f', 't'), ('d', 'a'), ('d', 'l'), ('n', 'y')];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Symbol {
    Empty,
    Character(char),
    Number(f64),
    Word(&'static str),
}

impl Symbol {
    /// `None` for a character that separates, quotes or encloses cells.
    pub fn of_character(c: char) -> Option<Self> {
        match c {
            '0'..='9' => Some(Self::Number((c as u8 - b'0').into())),
            _ if c.is_control() || is_blank(c) || ",;|\"'>()[]{}".contains(c) => None,
            _ => Some(Self::Character(c)),
        }
    }

    /// `None` if the field is not one cell.
    pub fn of_field(field: &str) -> Option<Self> {
        let field = field.trim_matches(|c| is_blank(c) || is_variation_selector(c) || matches!(c, '"' | '\''));
        let mut characters = field.chars();
        match (characters.next(), characters.next()) {
            (None, _) => Some(Self::Empty),
            (Some(c), None) => Self::of_character(c),
            // These are two cells, not a number.
            (Some('0'), Some('0'..='9')) => None,
            _ => {
                let word = DEAD_WORDS.iter().chain(&LIVE_WORDS).find(|word| field.eq_ignore_ascii_case(word));
                word.map(|word| Self::Word(word)).or_else(|| number(field).map(Self::Number))
            }
        }
    }

    /// The lower, the more surely it is dead. `None` for what is not known to be.
    fn deadness(self) -> Option<usize> {
        match self {
            Self::Empty => Some(0),
            Self::Character(c) => DEAD.find(c).map(|place| 1 + place),
            Self::Number(number) => (number == 0.0).then_some(1 + DEAD.len()),
            Self::Word(word) => DEAD_WORDS.contains(&word).then_some(1 + DEAD.len()),
        }
    }

    pub fn is_dead(self) -> bool {
        self.deadness().is_some()
    }

    /// Whole numbers as far as all of them are exact.
    pub fn as_integer(self) -> Option<i64> {
        let Self::Number(number) = self else { return None };
        (number.fract() == 0.0 && number.abs() < 2f64.powi(53)).then_some(number as i64)
    }

    /// Its place in a count such as 0, 1, 2 or A, B, C.
    pub fn as_label(self) -> Option<i64> {
        if let Self::Character(c @ 'A'..='Z') = self { Some(c as i64 - 'A' as i64) } else { self.as_integer() }
    }

    fn in_lower_case(self) -> Self {
        if let Self::Character(c) = self { Self::Character(c.to_ascii_lowercase()) } else { self }
    }

    /// Whether it is the likelier one to be dead, if the two have a convention.
    fn is_dead_beside(self, other: Self) -> Option<bool> {
        match (self.in_lower_case(), other.in_lower_case()) {
            (Self::Number(this), Self::Number(other)) => Some(this < other),
            (this, other) if this == other => Some(self == this),
            (Self::Character(this), Self::Character(other)) => [true, false]
                .into_iter()
                .zip([(this, other), (other, this)])
                .find(|(_, pair)| DEAD_BESIDE.contains(pair))
                .map(|(is_dead, _)| is_dead),
            _ => None,
        }
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str(" "),
            Self::Character(c) => c.fmt(f),
            Self::Number(number) if number.abs() < 1e9 && number.abs() > 1e-9 || *number == 0.0 => number.fmt(f),
            Self::Number(number) => write!(f, "{number:e}"),
            Self::Word(word) => word.fmt(f),
        }
    }
}

/// It follows an emoji, and takes no room.
pub fn is_variation_selector(c: char) -> bool {
    matches!(c, '\u{fe0e}' | '\u{fe0f}')
}

/// Also with a decimal comma or a typographic minus.
fn number(field: &str) -> Option<f64> {
    let number = field.parse().or_else(|_| field.replace(',', ".").replace('−', "-").parse());
    number.ok().filter(|number: &f64| number.is_finite())
}

/// How often each symbol occurs, and the line where it does first.
#[derive(Default)]
pub struct Tally(Vec<(Symbol, u64, u64)>);

/// Which symbols are dead: those that always are, or else only the one that was chosen.
pub enum Alphabet {
    Known,
    Chosen { dead: Symbol, alive: Symbol },
}

impl Alphabet {
    pub fn is_alive(&self, symbol: Symbol) -> bool {
        match self {
            Self::Known => !symbol.is_dead(),
            Self::Chosen { alive, .. } => symbol == *alive,
        }
    }
}

impl Tally {
    /// Past this, no further symbol makes a difference.
    const MOST: usize = 8;

    pub fn add(&mut self, symbol: Symbol, line: u64) {
        match self.0.iter().position(|(known, ..)| *known == symbol) {
            Some(place) => self.0[place].1 += 1,
            None if self.0.len() < Self::MOST => self.0.push((symbol, 1, line)),
            None => {}
        }
    }

    pub fn symbols(&self) -> impl Iterator<Item = Symbol> {
        self.0.iter().map(|(symbol, ..)| *symbol)
    }

    /// If there are too many symbols, the error is the line where the rarest one first stands.
    pub fn alphabet(&self) -> Result<Alphabet, u64> {
        let live: Vec<_> = self.0.iter().filter(|(symbol, ..)| !symbol.is_dead()).collect();
        let chosen = |first_is_dead, first, second| {
            let (dead, alive) = if first_is_dead { (first, second) } else { (second, first) };
            Ok(Alphabet::Chosen { dead, alive })
        };
        match (&live[..], &self.0[..]) {
            ([], &[(a, ..), (b, ..)]) if a != Symbol::Empty && b != Symbol::Empty => {
                chosen(a.deadness() < b.deadness(), a, b)
            }
            ([_, _], &[(a, a_count, _), (b, b_count, _)]) => {
                chosen(a.is_dead_beside(b).unwrap_or(a_count >= b_count), a, b)
            }
            ([] | [_], _) => Ok(Alphabet::Known),
            // People type x and X into the same sheet.
            ([(a, ..), (b, ..)], _) if a.in_lower_case() == b.in_lower_case() => Ok(Alphabet::Known),
            _ => Err(live.iter().rev().min_by_key(|(_, count, _)| count).map_or(0, |(.., line)| *line)),
        }
    }
}
