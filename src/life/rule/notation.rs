//! Reading and writing rules, and saying why one is refused.

use std::fmt;
use std::str::FromStr;

use super::{Rule, Shapes, names};

/// Why a rule was refused. Each quotes the rule as it was written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RuleError {
    #[error("the rule \"{0}\" counts 9 neighbours, but a cell has only 8")]
    NineNeighbours(String),
    #[error("the rule \"{0}\" is for a hexagonal neighbourhood, which is not supported")]
    Hexagonal(String),
    #[error("the rule \"{0}\" is for the von Neumann neighbourhood, which is not supported")]
    VonNeumann(String),
    #[error("the rule \"{0}\" has too few or too many states; a Generations rule has 2 to 256")]
    States(String),
    #[error(
        "the rule \"{0}\" has a letter that its count lacks; 1 and 7 have ce, 2 and 6 aceikn, 3 and 5 also jqry, \
         and 4 also twz"
    )]
    Letter(String),
    #[error("the rule \"{0}\" is a Larger than Life rule, which is not supported")]
    LargerThanLife(String),
    #[error("the rule \"{0}\" also names a board; leave out the colon and what follows, and set size and edges apart")]
    WithBoard(String),
    #[error("the rule \"{0}\" is neither B/S notation, like B3/S23, nor a known name; rule tables are not supported")]
    Unknown(String),
}

/// A rule's text, cut into its parts.
struct RuleParts<'a> {
    birth: &'a str,
    survival: &'a str,
    states: &'a str,
}

impl<'a> RuleParts<'a> {
    /// Cuts `b3/s23`, `b3s23`, `s23/b3` and `23/3`, each with `/4`, `/c4` or `/g4` after it or `g4` before it.
    fn of(text: &'a str) -> Option<Self> {
        let is_digit = |c: char| c.is_ascii_digit();
        if let Some(rest) = text.strip_prefix('g') {
            let (states, rest) = rest.split_at(rest.find(['/', 'b', 's'])?);
            return Self::of_lists(rest.strip_prefix('/').unwrap_or(rest), states);
        }
        let with_states = text.rsplit_once('/').and_then(|(lists, last)| {
            let states = last.strip_prefix(['c', 'g']).unwrap_or(last);
            // In `b3/23` the last field is a list.
            let has_both_lists = lists.contains('/') || lists.contains('b') && lists.contains('s');
            (!states.is_empty() && states.chars().all(is_digit) && (has_both_lists || states != last))
                .then_some((lists, states))
        });
        let (lists, states) = with_states.unwrap_or((text, "2"));
        Self::of_lists(lists, states)
    }

    fn of_lists(text: &'a str, states: &'a str) -> Option<Self> {
        let lettered = |first: char, second: char| {
            let rest = text.strip_prefix(first)?;
            let (first, second) = rest.split_once(second).or(rest.split_once('/')).unwrap_or((rest, ""));
            Some((first.strip_suffix('/').unwrap_or(first), second))
        };
        let (birth, survival) =
            lettered('b', 's').or_else(|| lettered('s', 'b').or_else(|| text.split_once('/')).map(|(s, b)| (b, s)))?;
        Some(Self { birth, survival, states })
    }

    fn rule(&self) -> Option<Rule> {
        let states = self.states.parse().ok().filter(|states| Rule::STATES.contains(states))?;
        let (birth, survival) = (Shapes::parse(self.birth.as_bytes())?, Shapes::parse(self.survival.as_bytes())?);
        Some(Rule { birth, survival, states })
    }

    /// Whether the fields are made of the right characters, even if they give no rule.
    fn are_well_formed(&self) -> bool {
        let is_list = |list: &str| {
            !list.starts_with(|c: char| !c.is_ascii_digit())
                && list.chars().all(|c| c.is_ascii_digit() || "aceijknqrtwyz-".contains(c))
        };
        is_list(self.birth) && is_list(self.survival) && self.states.chars().all(|c| c.is_ascii_digit())
    }
}

/// What is wrong with a text that is no rule.
fn diagnose(text: &str) -> fn(String) -> RuleError {
    let fields = |text| RuleParts::of(text).filter(RuleParts::are_well_formed);
    if text.split_once(':').is_some_and(|(rule, _)| rule.parse::<Rule>().is_ok()) {
        RuleError::WithBoard
    } else if let Some(fields) = fields(text) {
        if fields.birth.contains('9') || fields.survival.contains('9') {
            RuleError::NineNeighbours
        } else if (RuleParts { states: "2", ..fields }).rule().is_some() {
            RuleError::States
        } else {
            RuleError::Letter
        }
    } else if text.strip_suffix('h').and_then(fields).is_some() {
        RuleError::Hexagonal
    } else if text.strip_suffix('v').and_then(fields).is_some() {
        RuleError::VonNeumann
    } else if text.starts_with('r') && text.contains(",c") {
        RuleError::LargerThanLife
    } else {
        RuleError::Unknown
    }
}

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(written: &str) -> Result<Self, RuleError> {
        /// Holds the longest rule that we write.
        const LONGEST_QUOTE: usize = 100;

        let name = written.split_whitespace().collect::<String>().to_lowercase();
        let text = name.replace('_', "/");
        names::find(&name).or_else(|| RuleParts::of(&text)?.rule()).ok_or_else(|| {
            diagnose(&text)(written.trim().chars().filter(|c| !c.is_control()).take(LONGEST_QUOTE).collect())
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

/// Golly's canonical spelling.
impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self { birth, survival, states: 2 } => write!(f, "B{birth}/S{survival}"),
            Self { birth, survival, states } => write!(f, "{survival}/{birth}/{states}"),
        }
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::life::NAMED_RULES;

    #[test]
    fn every_spelling_gives_its_rule() {
        for (spellings, rule) in [
            (&["B3/S23", "b3s23", "S23/B3", "23/3", "Life", " b3 / s32 ", "23/3/2", "Conway's Life"][..], "B3/S23"),
            (&["B3_S23", "B3/23", "B3/S23/C2", "B3aceijknqry/S2-3", "B2-aceikn3/S23"], "B3/S23"),
            (&["B2/S", "/2", "b2s", "B2", "SEEDS"], "B2/S"),
            (&["B/S8", "8/", "S8"], "B/S8"),
            (&["Day & Night", "day-and-night", "DayNight"], "B3678/S34678"),
            (&["/2/3", "B2/S/C3", "b2/s/3", "B2S/G3", "B2/C3", "g3b2s", "G3/B2/S", "Brian's Brain", "_2_3"], "/2/3"),
            (&["345/2/4", "S345/B2/C4", "starwars"], "345/2/4"),
            (&["B2-a/S12", "b2cekins12", "12/2-A"], "B2-a/S12"),
            (&["tlife", "B3/S2ckaen34q"], "B3/S2-i34q"),
            (&["DryLife", "dry-life"], "B37/S23"),
            (&["Pedestrian Life", "PedestrianLife"], "B38/S23"),
            (&["EightLife"], "B3/S238"),
            (&["LeapLife"], "B2n3/S23-q"),
            (&["Conway--"], "B3/S2-ei3"),
            (&["B4-qjrtwz/S", "B4ynkieca"], "B4aceikny/S"),
            (&["B2c3/S1c/C256", "1-e/32c/256"], "1c/2c3/256"),
        ] {
            for spelling in spellings {
                assert_eq!(spelling.parse::<Rule>().unwrap().to_string(), rule, "{spelling}");
            }
        }
        for named in NAMED_RULES {
            assert_eq!(named.name.parse(), Ok(named.rule));
        }
    }

    proptest! {
        #[test]
        fn what_is_written_is_read(birth: u64, survival: u64, states in prop_oneof![Just(2), Rule::STATES]) {
            let rule = Rule::from_shapes(birth, survival).with_states(states);
            prop_assert_eq!(rule.to_string().parse(), Ok(rule));
        }
    }

    #[test]
    fn a_refusal_names_its_cause() {
        for (rule, cause) in [
            ("B3/S239", "9 neighbours"),
            ("9/2/3", "9 neighbours"),
            ("B2/S34H", "hexagonal"),
            ("/2/3H", "hexagonal"),
            ("B1/S1V", "von Neumann"),
            ("/2/257", "2 to 256"),
            ("B2/S/C1", "2 to 256"),
            ("/2/99999999999999999999", "2 to 256"),
            ("B1a/S", "letter"),
            ("B3/S8c", "letter"),
            ("R5,C0,M1,S34..58,B34..45,NM", "Larger than Life"),
            ("B3/S23:T10,10", "also names a board"),
            ("WireWorld", "rule tables"),
            ("Banner", "rule tables"),
            ("Life--", "known name"),
            ("Conway-", "known name"),
            ("_Life", "known name"),
            ("Life'", "known name"),
            ("2/3/4/5", "B/S notation"),
            ("", "B/S notation"),
        ] {
            let message = rule.parse::<Rule>().unwrap_err().to_string();
            assert!(message.contains(cause) && message.contains(&format!("\"{rule}\"")), "{message}");
        }
    }
}
