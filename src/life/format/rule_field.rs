//! A rule as files give it, with Golly's suffixes: `LifeHistory`, `LifeSuper`, `B3/S23:T30,20`.

use super::error::quote;
use super::paste::{trim, words};
use super::{Cause, Grid};
use crate::life::{COORDINATE_LIMIT, Edges, Pattern, Rule, Size, Topology};

/// The suffixes of rules whose states beyond dead and alive are markings, and how many states they have.
const MARKED: [(&str, u64); 2] = [("history", 7), ("super", 26)];

pub struct RuleField<'a> {
    rule: &'a str,
    without_suffix: &'a str,
    pub marked_states: Option<u64>,
    grid: Option<&'a str>,
}

impl<'a> RuleField<'a> {
    pub fn split(text: &'a str) -> Self {
        let (rule, grid) = text.split_once(':').map_or((text, None), |(rule, grid)| (rule, Some(trim(grid))));
        let rule = trim(rule).trim_matches(['"', '\'']);
        let marked = MARKED.iter().find_map(|&(suffix, states)| {
            let (plain, end) = rule.split_at_checked(rule.len().checked_sub(suffix.len())?)?;
            (!plain.is_empty() && end.eq_ignore_ascii_case(suffix)).then_some((plain, states))
        });
        let (plain, marked_states) = marked.unzip();
        Self { rule, without_suffix: plain.unwrap_or(rule), marked_states, grid }
    }

    pub fn rule(&self) -> Result<Option<Rule>, Cause> {
        if self.rule.is_empty() {
            return Ok(None);
        }
        // Parsing again gives an error that quotes the rule as it was written.
        Ok(Some(words(self.without_suffix).collect::<String>().parse().or_else(|_| self.rule.parse())?))
    }

    pub fn topology(&self) -> Result<Option<Topology>, Cause> {
        let Some(grid) = self.grid else { return Ok(None) };
        let written = || format!(":{}", quote(grid));
        let unsupported = |grid| Err(Cause::UnsupportedGrid { grid, written: written() });

        let text = words(grid).collect::<String>().to_ascii_uppercase();
        let (edges, sides) = match text.split_at_checked(1) {
            Some(("T", sides)) if sides.contains(['+', '-']) => return unsupported(Grid::ShiftedTorus),
            Some(("T", sides)) => (Edges::Torus, sides),
            Some(("P", sides)) => (Edges::Dead, sides),
            Some(("K", _)) => return unsupported(Grid::KleinBottle),
            Some(("C", _)) => return unsupported(Grid::CrossSurface),
            Some(("S", _)) => return unsupported(Grid::Sphere),
            _ => return Err(Cause::BadGrid(written())),
        };
        let side = |text: &str| match text.parse::<u64>() {
            Ok(side) if side > COORDINATE_LIMIT as u64 => Err(Cause::TooFar),
            Ok(side) => Ok(side),
            Err(_) => Err(Cause::BadGrid(written())),
        };
        let (width, height) = sides.split_once(',').unwrap_or((sides, sides));
        match Size::new(side(width)?, side(height)?) {
            size if size.area() == 0 => unsupported(Grid::Tube),
            size => Ok(Some(Topology::Finite(size, edges))),
        }
    }
}

/// The field that gives back the pattern's rule and board.
pub fn of_pattern(pattern: &Pattern) -> String {
    let rule = pattern.rule.unwrap_or_default();
    match pattern.topology {
        Some(Topology::Finite(Size { width, height }, Edges::Torus)) => format!("{rule}:T{width},{height}"),
        Some(Topology::Finite(Size { width, height }, Edges::Dead)) => format!("{rule}:P{width},{height}"),
        Some(Topology::Infinite) | None => rule.to_string(),
    }
}
