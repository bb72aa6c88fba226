//! Birth and survival rules, their spellings and their names.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Which neighbour counts give birth to a dead cell and which let a live one survive.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Rule {
    birth: u16,
    survival: u16,
}

#[derive(Clone, Copy, Debug)]
pub struct NamedRule {
    pub id: &'static str,
    pub name: &'static str,
    pub rule: Rule,
}

pub const NAMED_RULES: [NamedRule; 14] = [
    named("life", "Life", b"3", b"23"),
    named("highlife", "HighLife", b"36", b"23"),
    named("seeds", "Seeds", b"2", b""),
    named("maze", "Maze", b"3", b"12345"),
    named("mazectric", "Mazectric", b"3", b"1234"),
    named("day-and-night", "Day & Night", b"3678", b"34678"),
    named("life-without-death", "Life without Death", b"3", b"012345678"),
    named("replicator", "Replicator", b"1357", b"1357"),
    named("diamoeba", "Diamoeba", b"35678", b"5678"),
    named("2x2", "2×2", b"36", b"125"),
    named("morley", "Morley", b"368", b"245"),
    named("anneal", "Anneal", b"4678", b"35678"),
    named("coral", "Coral", b"3", b"45678"),
    named("34-life", "34 Life", b"34", b"34"),
];

const fn named(id: &'static str, name: &'static str, birth: &[u8], survival: &[u8]) -> NamedRule {
    NamedRule { id, name, rule: Rule::from_masks(mask(birth), mask(survival)) }
}

const fn mask(digits: &[u8]) -> u16 {
    match digits {
        [] => 0,
        [digit, rest @ ..] => 1 << (*digit - b'0') | mask(rest),
    }
}

/// Why a rule was refused. Each quotes the rule as it was written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RuleError {
    #[error("the rule \"{0}\" counts 9 neighbours, but a cell has only 8")]
    NineNeighbours(String),
    #[error("the rule \"{0}\" is for a hexagonal neighbourhood, which is not supported")]
    Hexagonal(String),
    #[error("the rule \"{0}\" is for the von Neumann neighbourhood, which is not supported")]
    VonNeumann(String),
    #[error("the rule \"{0}\" is a Generations rule with more than two states, which is not supported")]
    Generations(String),
    #[error("the rule \"{0}\" is an isotropic non-totalistic rule, which is not supported")]
    Isotropic(String),
    #[error("the rule \"{0}\" is a Larger than Life rule, which is not supported")]
    LargerThanLife(String),
    #[error("the rule \"{0}\" also names a board; leave out the colon and what follows, and set size and edges apart")]
    WithBoard(String),
    #[error("the rule \"{0}\" is neither B/S notation, like B3/S23, nor a known name; rule tables are not supported")]
    Unknown(String),
}

impl Rule {
    pub const LIFE: Self = NAMED_RULES[0].rule;

    /// Bit n of each mask stands for n live neighbours. Bits above 8 are dropped.
    pub const fn from_masks(birth: u16, survival: u16) -> Self {
        Self { birth: birth & 0x1ff, survival: survival & 0x1ff }
    }

    pub fn birth(self) -> u16 {
        self.birth
    }

    pub fn survival(self) -> u16 {
        self.survival
    }

    /// Whether a cell is alive in the next generation.
    pub fn next(self, alive: bool, neighbours: u8) -> bool {
        (if alive { self.survival } else { self.birth }) >> neighbours & 1 == 1
    }

    /// B0: empty space comes alive.
    pub fn fills_the_void(self) -> bool {
        self.next(false, 0)
    }

    /// Empty space comes alive and dies again, so the whole board flashes.
    pub fn strobes(self) -> bool {
        self.fills_the_void() && !self.next(true, 8)
    }

    pub fn named(self) -> Option<&'static NamedRule> {
        NAMED_RULES.iter().find(|named| named.rule == self)
    }

    fn by_name(text: &str) -> Option<Self> {
        let letters = |name: &str| name.replace('&', "and").replace('×', "x").replace(['-', '_', '\'', '’'], "");
        match letters(text).as_str() {
            "conway" | "conwayslife" | "gameoflife" => Some(Self::LIFE),
            "daynight" => Self::by_name("dayandnight"),
            name => NAMED_RULES.iter().find(|named| letters(named.id) == name).map(|named| named.rule),
        }
    }

    /// Reads `b3/s23`, `b3s23`, `s23/b3` and `23/3`.
    fn from_notation(text: &str) -> Option<Self> {
        let lettered = |first: char, second: char| {
            let rest = text.strip_prefix(first)?;
            let (first, second) = rest.split_once(second).unwrap_or((rest, ""));
            Some((first.strip_suffix(['/', '_']).unwrap_or(first), second))
        };
        let (birth, survival) =
            lettered('b', 's').or_else(|| lettered('s', 'b').or_else(|| text.split_once('/')).map(|(s, b)| (b, s)))?;
        let counts = |list: &str| {
            list.bytes().try_fold(0, |all, digit| matches!(digit, b'0'..=b'8').then(|| all | mask(&[digit])))
        };
        Some(Self::from_masks(counts(birth)?, counts(survival)?))
    }

    /// The family of a rule that was not understood, as the error that names it.
    fn family(text: &str) -> fn(String) -> RuleError {
        let is_notation = |text: &str| Self::from_notation(text).is_some();
        let without_hensel_letters = text.replace(|c| "cekainyqjrtwz-".contains(c), "");
        let without_states = text.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches(['c', 'g']);
        if text.split_once(':').is_some_and(|(rule, _)| rule.parse::<Self>().is_ok()) {
            RuleError::WithBoard
        } else if is_notation(&text.replace('9', "8")) {
            RuleError::NineNeighbours
        } else if without_hensel_letters.strip_suffix('h').is_some_and(is_notation) {
            RuleError::Hexagonal
        } else if text.strip_suffix('v').is_some_and(is_notation) {
            RuleError::VonNeumann
        } else if without_states.strip_suffix('/').is_some_and(is_notation) {
            RuleError::Generations
        } else if text == "tlife" || text.contains(|c: char| c.is_ascii_digit()) && is_notation(&without_hensel_letters)
        {
            RuleError::Isotropic
        } else if text.starts_with('r') && text.contains(",c") {
            RuleError::LargerThanLife
        } else {
            RuleError::Unknown
        }
    }
}

impl Default for Rule {
    fn default() -> Self {
        Self::LIFE
    }
}

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(written: &str) -> Result<Self, RuleError> {
        const LONGEST_QUOTE: usize = 80;

        let text = written.split_whitespace().collect::<String>().to_lowercase();
        // Generations with two states is the same family as ours.
        let two_states = || ["/2", "/c2", "/g2"].iter().find_map(|end| Self::from_notation(text.strip_suffix(end)?));
        Self::by_name(&text).or_else(|| Self::from_notation(&text)).or_else(two_states).ok_or_else(|| {
            let quote = written.trim().chars().filter(|c| !c.is_control()).take(LONGEST_QUOTE).collect();
            Self::family(&text)(quote)
        })
    }
}

impl TryFrom<String> for Rule {
    type Error = RuleError;

    fn try_from(text: String) -> Result<Self, RuleError> {
        text.parse()
    }
}

impl From<Rule> for String {
    fn from(rule: Rule) -> Self {
        rule.to_string()
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits =
            |mask: u16| (0..9).filter(|n| mask >> n & 1 == 1).map(|n| char::from(b'0' + n)).collect::<String>();
        write!(f, "B{}/S{}", digits(self.birth), digits(self.survival))
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_gives_its_rule() {
        for (spellings, rule) in [
            (&["B3/S23", "b3s23", "S23/B3", "23/3", "Life", " b3 / s32 ", "23/3/2", "Conway's Life"][..], "B3/S23"),
            (&["B2/S", "/2", "b2s", "B2", "SEEDS"], "B2/S"),
            (&["B/S8", "8/", "S8"], "B/S8"),
            (&["Day & Night", "day-and-night", "DayNight"], "B3678/S34678"),
        ] {
            for spelling in spellings {
                assert_eq!(spelling.parse::<Rule>().unwrap().to_string(), rule, "{spelling}");
            }
        }
        for named in NAMED_RULES {
            assert_eq!(named.name.parse(), Ok(named.rule));
            assert_eq!(named.rule.to_string().parse(), Ok(named.rule));
        }
    }

    #[test]
    fn other_families_are_refused_by_name() {
        for (rule, cause) in [
            ("B3/S239", "9 neighbours"),
            ("B2/S34H", "hexagonal"),
            ("B1/S1V", "von Neumann"),
            ("/2/3", "Generations"),
            ("B2/S/C3", "Generations"),
            ("B2-a/S12", "isotropic"),
            ("R5,C0,M1,S34..58,B34..45,NM", "Larger than Life"),
            ("B3/S23:T10,10", "also names a board"),
            ("WireWorld", "rule tables"),
            ("", "B/S notation"),
        ] {
            let message = rule.parse::<Rule>().unwrap_err().to_string();
            assert!(message.contains(cause) && message.contains(&format!("\"{rule}\"")), "{message}");
        }
    }
}
