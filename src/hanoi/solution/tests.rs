use std::collections::{HashMap, VecDeque};

use proptest::prelude::*;

use crate::hanoi::Variant::{self, *};
use crate::hanoi::{Disc, Move, Peg, Position, Puzzle, Solution};

/// The distance of every position from `start`, found with nothing but the rule for one move.
/// With `backwards`, it is the distance to `start`.
fn breadth_first(variant: Variant, start: &Position, backwards: bool) -> HashMap<Position, u128> {
    let mut distances = HashMap::from([(start.clone(), 0)]);
    let mut frontier = VecDeque::from([start.clone()]);
    while let Some(position) = frontier.pop_front() {
        let pairs = position.pegs().flat_map(|from| position.pegs().map(move |to| (from, to)));
        for step in pairs.filter_map(|(from, to)| position.check(from, to).ok()) {
            let mut next = position.clone();
            next.apply(step);
            let rule = if backwards {
                variant.check(&next, step.to, step.from)
            } else {
                variant.check(&position, step.from, step.to)
            };
            if rule.is_ok() && !distances.contains_key(&next) {
                distances.insert(next.clone(), distances[&position] + 1);
                frontier.push_back(next);
            }
        }
    }
    distances
}

/// Plays `solution` by the rules, checks that seeking agrees with that, and returns the last position.
fn replay(variant: Variant, start: &Position, solution: &Solution) -> Position {
    let mut position = start.clone();
    for made in 0..solution.length() {
        assert_eq!(solution.position_after(made), position);
        let step = solution.move_after(made).unwrap();
        assert_eq!(variant.check(&position, step.from, step.to), Ok(step));
        position.apply(step);
    }
    assert_eq!(solution.move_after(solution.length()), None);
    assert_eq!(solution.position_after(u128::MAX), position);
    position
}

/// Compares the solver with a breadth-first search from every position, and returns their number.
fn compare_with_search(variant: Variant, goal: &Position) -> usize {
    let puzzle = Puzzle::new(variant, goal.clone(), Some(goal.clone())).unwrap();
    let distances = breadth_first(variant, goal, true);
    for (start, &distance) in &distances {
        let solution = puzzle.solve_from(start);
        assert_eq!(solution.length(), distance, "{variant:?}: {} to {}", start.letters(), goal.letters());
        assert_eq!(replay(variant, start, &solution), *goal);
    }
    distances.len()
}

fn minimum(variant: Variant, discs: usize) -> u128 {
    let puzzle = Puzzle::standard(variant, discs).unwrap();
    puzzle.solution().length()
}

#[test]
fn every_pair_of_small_positions_is_solved_as_shortly_as_by_search() {
    for (variant, most, ways) in
        [(Classic, 5, 3_usize), (Linear, 4, 3), (FourPegs, 3, 4), (FivePegs, 2, 5), (Bicolor, 2, 12)]
    {
        for discs in 1..=most {
            for goal in breadth_first(variant, &variant.usual_start(discs).unwrap(), false).keys() {
                assert_eq!(compare_with_search(variant, goal), ways.pow(discs as u32));
            }
        }
    }
}

#[test]
fn every_position_reaches_the_usual_goal_as_shortly_as_by_search() {
    for (variant, most, ways) in
        [(Cyclic, 6, 3_usize), (Linear, 6, 3), (FourPegs, 7, 4), (FivePegs, 6, 5), (Bicolor, 4, 12)]
    {
        for discs in 1..=most {
            assert_eq!(compare_with_search(variant, &variant.usual_goal(discs).unwrap()), ways.pow(discs as u32));
        }
    }
    for peg in [Peg::A, Peg::B] {
        assert_eq!(compare_with_search(Cyclic, &Position::tower(3, 5, peg).unwrap()), 243);
    }
}

#[test]
fn towers_take_the_published_numbers_of_moves() {
    // OEIS A007664, A007665 and A005666.
    for (variant, lengths) in [
        (FourPegs, &[1, 3, 5, 9, 13, 17, 25, 33, 41, 49][..]),
        (FivePegs, &[1, 3, 5, 7, 11, 15, 19, 23]),
        (Cyclic, &[2, 7, 21, 59, 163, 447, 1223, 3343]),
    ] {
        assert_eq!((1..=lengths.len()).map(|discs| minimum(variant, discs)).collect::<Vec<_>>(), lengths);
    }
    assert_eq!([FourPegs, FivePegs, Linear].map(|variant| minimum(variant, 64)), [18_433, 1535, 3_u128.pow(64) - 1]);
}

#[test]
fn the_largest_of_64_discs_moves_halfway_through() {
    let [start, goal] = [Peg::A, Peg::C].map(|peg| Position::tower(3, 64, peg).unwrap());
    let solution = Solution::classic(&start, &goal);
    let halfway = (1 << 63) - 1;
    assert_eq!(solution.length(), 18_446_744_073_709_551_615);
    assert_eq!(solution.position_after(halfway).letters(), format!("A{}", "B".repeat(63)));
    assert_eq!(solution.move_after(halfway), Some(Move { disc: Disc::sized(64), from: Peg::A, to: Peg::C }));
}

#[test]
fn without_a_table_towers_are_still_shortest_and_every_hint_gets_closer() {
    for (variant, discs) in [(FourPegs, 6), (FivePegs, 5)] {
        let goal = variant.usual_goal(discs).unwrap();
        let solve = |position: &Position| Solution::stewart(position, Peg(variant.pegs() - 1));
        for (start, distance) in breadth_first(variant, &goal, true) {
            let solution = solve(&start);
            assert_eq!(replay(variant, &start, &solution), goal);
            assert!(start.tower_peg().is_none() || solution.length() == distance);
            assert!(start == goal || solve(&solution.position_after(1)).length() < solution.length());
        }
    }
}

proptest! {
    #[test]
    fn a_seek_among_64_discs_lands_on_the_way(
        variant in prop::sample::select(&[Classic, Linear, Cyclic, FourPegs, FivePegs][..]),
        seeds: [u64; 2],
        lot: u128,
    ) {
        let tower = variant.usual_goal(64).unwrap();
        let goal = matches!(variant, Classic | Linear).then(|| tower.scrambled(seeds[1]));
        let puzzle = Puzzle::new(variant, tower.scrambled(seeds[0]), goal).unwrap();
        let solution = puzzle.solution();
        let made = lot % solution.length();
        let (mut position, step) = (solution.position_after(made), solution.move_after(made).unwrap());

        let (left, found) = (solution.length() - made, puzzle.solve_from(&position).length());
        prop_assert!(found == left || found < left && !puzzle.is_exact());
        prop_assert_eq!(puzzle.check(&position, step.from, step.to), Ok(step));
        position.apply(step);
        prop_assert_eq!(position, solution.position_after(made + 1));
        prop_assert_eq!(&solution.position_after(solution.length()), puzzle.goal());
    }
}
