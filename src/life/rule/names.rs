//! The rules that have names.

use super::{Rule, Shapes};

#[derive(Clone, Copy, Debug)]
pub struct NamedRule {
    pub id: &'static str,
    pub name: &'static str,
    pub rule: Rule,
}

pub const NAMED_RULES: [NamedRule; 22] = [
    named("life", "Life", "3", "23", 2),
    named("highlife", "HighLife", "36", "23", 2),
    named("seeds", "Seeds", "2", "", 2),
    named("maze", "Maze", "3", "12345", 2),
    named("mazectric", "Mazectric", "3", "1234", 2),
    named("day-and-night", "Day & Night", "3678", "34678", 2),
    named("life-without-death", "Life without Death", "3", "012345678", 2),
    named("replicator", "Replicator", "1357", "1357", 2),
    named("diamoeba", "Diamoeba", "35678", "5678", 2),
    named("2x2", "2×2", "36", "125", 2),
    named("morley", "Morley", "368", "245", 2),
    named("anneal", "Anneal", "4678", "35678", 2),
    named("coral", "Coral", "3", "45678", 2),
    named("34-life", "34 Life", "34", "34", 2),
    named("brians-brain", "Brian’s Brain", "2", "", 3),
    named("star-wars", "Star Wars", "2", "345", 4),
    named("frogs", "Frogs", "34", "12", 3),
    named("lava", "Lava", "45678", "12345", 8),
    named("fireworks", "Fireworks", "13", "2", 21),
    named("bloomerang", "Bloomerang", "34678", "234", 24),
    named("tlife", "tlife", "3", "2-i34q", 2),
    named("just-friends", "Just Friends", "2-a", "12", 2),
];

const fn named(id: &'static str, name: &'static str, birth: &str, survival: &str, states: u16) -> NamedRule {
    let (birth, survival) = (Shapes::parse(birth.as_bytes()), Shapes::parse(survival.as_bytes()));
    NamedRule { id, name, rule: Rule { birth: birth.unwrap(), survival: survival.unwrap(), states } }
}

/// Names that are read, but not offered.
const OTHER_NAMES: [NamedRule; 8] = [
    named("conway", "Conway", "3", "23", 2),
    named("conways-life", "Conway’s Life", "3", "23", 2),
    named("game-of-life", "Game of Life", "3", "23", 2),
    named("day-night", "DayNight", "3678", "34678", 2),
    named("dry-life", "DryLife", "37", "23", 2),
    named("pedestrian-life", "Pedestrian Life", "38", "23", 2),
    named("eight-life", "EightLife", "3", "238", 2),
    named("leap-life", "LeapLife", "2n3", "23-q", 2),
];

/// `text` is in lower case and has no blanks.
pub fn find(text: &str) -> Option<Rule> {
    const JOINERS: [char; 4] = ['-', '_', '\'', '’'];

    if text == "conway--" {
        return Some(named("conway--", "Conway--", "3", "2-ei3", 2).rule);
    }
    // Between words a hyphen is only spelling. At an end or doubled, it makes the name of another rule.
    if text.split(JOINERS).any(str::is_empty) {
        return None;
    }
    let letters = |name: &str| name.replace('&', "and").replace('×', "x").replace(JOINERS, "");
    NAMED_RULES.iter().chain(&OTHER_NAMES).find(|named| letters(named.id) == letters(text)).map(|named| named.rule)
}
