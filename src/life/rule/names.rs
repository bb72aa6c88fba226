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

/// `text` is in lower case and has no blanks.
pub fn find(text: &str) -> Option<Rule> {
    let letters = |name: &str| name.replace('&', "and").replace('×', "x").replace(['-', '_', '\'', '’'], "");
    match letters(text).as_str() {
        "conway" | "conwayslife" | "gameoflife" => Some(Rule::LIFE),
        "daynight" => find("dayandnight"),
        name => NAMED_RULES.iter().find(|named| letters(named.id) == name).map(|named| named.rule),
    }
}
