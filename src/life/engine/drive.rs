//! Taking an engine all the way, as jobs that pause between slices.

use std::time::Duration;

use num_traits::ToPrimitive;

use super::{Engine, EngineError, Statistics, band_rows, check_room_to_read};
use crate::job::next_slice;
use crate::life::{Cells, Content, Rect};

/// Short enough to share a frame with the window's own board.
pub const SHORT_SLICE: Duration = Duration::from_millis(4);

/// For work that has the machine to itself. Still far below any driver's watchdog.
pub const LONG_SLICE: Duration = Duration::from_millis(40);

pub async fn advance(engine: &mut dyn Engine, generations: u64) -> Result<(), EngineError> {
    let mut left = generations - engine.advance(generations, SHORT_SLICE)?;
    while left > 0 {
        next_slice().await;
        left -= engine.advance(left, SHORT_SLICE)?;
    }
    Ok(())
}

/// One slice of [`Engine::leap`], for as many generations as a history counts.
pub fn leap(engine: &mut dyn Engine, generations: u128, budget: Duration) -> Result<u128, EngineError> {
    Ok(engine.leap(&generations.into(), budget)?.to_u128().expect("no more than was asked for"))
}

/// Ends when the engine can run so many generations at full speed and has nothing else left to do.
pub async fn prepare(engine: &mut dyn Engine, generations: u64) -> Result<(), EngineError> {
    while !engine.prepare(generations) {
        next_slice().await;
    }
    engine.finished().await
}

pub async fn statistics(engine: &mut dyn Engine) -> Result<Statistics, EngineError> {
    loop {
        match engine.count(SHORT_SLICE) {
            Some(answer) => return answer.await,
            None => next_slice().await,
        }
    }
}

/// All live cells, fetched in bands so that little is in transit at a time.
pub async fn cells(engine: &mut dyn Engine) -> Result<Cells, EngineError> {
    const BAND_CELLS: u64 = 1 << 26;

    if let Some(tree) = engine.tree(u64::MAX) {
        return tree.expand().or(Err(EngineError::NeedsHashLife));
    }
    let mut cells = Cells::default();
    let Some(bounds) = statistics(engine).await?.bounds else { return Ok(cells) };
    for band in bands(bounds, BAND_CELLS) {
        check_room_to_read(band, &cells)?;
        cells.absorb(engine.read(band).await?);
    }
    Ok(cells)
}

/// Cuts `area` into bands of whole rows, each of about so many `cells`.
pub fn bands(area: Rect, cells: u64) -> impl Iterator<Item = Rect> {
    let (Rect { min, max }, rows) = (area, band_rows(area.size().width, cells).max(256) as i64);
    (min.y..max.y)
        .step_by(rows as usize)
        .map(move |top| Rect { min: min.with_y(top), max: max.with_y(max.y.min(top + rows)) })
}

/// All cells, in the form that the engine keeps them in.
pub async fn content(engine: &mut dyn Engine) -> Result<Content, EngineError> {
    match engine.tree(u64::MAX) {
        Some(tree) => Ok(tree.into()),
        None => cells(engine).await.map(Content::from),
    }
}
