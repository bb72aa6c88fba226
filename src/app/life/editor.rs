//! Drawing, selecting, and moving cells about.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::{BoardCommand, EditCommand, Sketch, Workspace};
use crate::app::{Notice, Text};
use crate::job::Job;
use crate::life::engine::{Edit, Viewport};
use crate::life::history::{Change, Checkpoints, EDIT_BYTES};
use crate::life::{Cells, FarPoint, Pattern, Point, Rect, Size, Soup, Transform, format};

/// The most live cells that go to the clipboard, which then holds about 20 MB.
const MOST_COPIED_CELLS: u64 = 10_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Draw,
    Select,
    Pan,
}

/// What the platform is to do with its clipboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClipboardRequest {
    Put(String),
    Fetch,
}

/// Cells that follow the pointer until they are put down.
pub struct Floating {
    cells: Arc<Cells>,
    pub sketch: Sketch,
    /// What the cells came in, and the cell of it that the pointer holds.
    pub frame: Rect,
    grip: Point,
}

impl Floating {
    fn new(cells: Arc<Cells>, frame: Rect, grip: Point) -> Self {
        Self { sketch: Sketch::new(&cells, 20_000), cells, frame, grip }
    }

    /// How far the cells move if they are put down with the pointer on `cell`. They never go over the edge.
    pub fn offset(&self, cell: Point, board: Rect) -> Point {
        nudged_inside(self.frame.translated(cell - self.grip), board).min - self.frame.min
    }
}

#[derive(Clone, Copy)]
enum Drag {
    Stroke { last: Point, draws: bool },
    Select { anchor: Point, has_moved: bool },
    Move { pointer: Point },
}

#[derive(Default)]
pub struct Editor {
    /// What its cells count from. It follows the camera's.
    pub(super) origin: FarPoint,
    pub tool: Tool,
    pub selection: Option<Rect>,
    pub floating: Option<Floating>,
    /// The last request and its number, which is higher than that of any before it on any bench.
    pub clipboard: Option<(u64, ClipboardRequest)>,
    pub(super) has_cursor: bool,
    drag: Option<Drag>,
}

impl Editor {
    pub fn is_moving(&self) -> bool {
        matches!(self.drag, Some(Drag::Move { .. }))
    }

    pub fn is_pasting(&self) -> bool {
        self.floating.is_some() && !self.is_moving()
    }

    pub(super) fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    /// Lets go of everything that belongs to the board as it was.
    pub fn reset(&mut self) {
        (self.selection, self.floating, self.drag) = (None, None, None);
    }

    /// A selection would be out of reach from another origin.
    pub(super) fn count_from(&mut self, origin: FarPoint) {
        if std::mem::replace(&mut self.origin, origin) != origin {
            (self.selection, self.drag) = (None, None);
        }
    }

    fn ask_clipboard(&mut self, request: ClipboardRequest) {
        static NEXT: AtomicU64 = AtomicU64::new(1);

        self.clipboard = Some((NEXT.fetch_add(1, Ordering::Relaxed), request));
    }
}

fn nudged_inside(area: Rect, board: Rect) -> Rect {
    area.translated((board.min - area.min).max(Point::ZERO) + (board.max - area.max).min(Point::ZERO))
}

/// The cells from `from` to `to`, each touching the last.
fn line(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let steps = (to - from).abs().max_element().max(1);
    (0..=steps).map(move |step| from + ((to - from).as_dvec2() * (step as f64 / steps as f64)).round().as_i64vec2())
}

fn clear(area: Rect) -> Edit {
    Edit::Fill(area, Soup::EMPTY)
}

fn draw(cells: Cells) -> Edit {
    Edit::Draw(Arc::new(cells))
}

impl EditCommand {
    pub(super) fn reads_cells(&self) -> bool {
        matches!(
            self,
            Self::Press(_)
                | Self::Release
                | Self::Copy
                | Self::Cut
                | Self::Transform(_)
                | Self::SelectAll
                | Self::Identify
        )
    }
}

impl Workspace {
    pub(super) fn edit(&mut self, command: EditCommand) {
        let board = self.history.topology().area();
        self.editor.selection = self.editor.selection.and_then(|selection| selection.intersection(board));
        match command {
            EditCommand::UseTool(tool) => {
                self.editor.reset();
                self.editor.tool = tool;
            }
            EditCommand::Press(cell) => self.press(cell),
            EditCommand::DragTo(cell) => self.drag_to(cell),
            EditCommand::Release => self.release(),
            EditCommand::Retract => match self.editor.drag.take() {
                Some(Drag::Stroke { .. }) => self.history.retract(),
                Some(_) => self.editor.reset(),
                None => {}
            },
            EditCommand::StepCursor(by) => self.step_cursor(by),
            EditCommand::PressCursor => self.press_cursor(),
            EditCommand::HideCursor => {
                let is_moving = self.editor.is_moving();
                self.editor.floating.take_if(|_| is_moving);
                (self.editor.has_cursor, self.editor.drag) = (false, None);
            }
            EditCommand::Cancel if self.editor.floating.is_some() => {
                (self.editor.floating, self.editor.drag) = (None, None)
            }
            EditCommand::Cancel => {
                self.editor.has_cursor &= self.editor.selection.is_some();
                self.editor.reset();
            }
            EditCommand::SelectAll => self.with_summary(|bench, statistics| {
                bench.editor.reset();
                let bounds = statistics.extent().map(|extent| extent.seen_from(bench.editor.origin));
                (bench.editor.tool, bench.editor.selection) = (Tool::Select, bounds);
            }),
            EditCommand::Identify => self.toggle_identifying(),
            EditCommand::Copy => self.copy(false),
            EditCommand::Cut => self.copy(true),
            EditCommand::RequestPaste => self.editor.ask_clipboard(ClipboardRequest::Fetch),
            EditCommand::Paste(text) => {
                self.wait_for(
                    Job::on_worker(move || format::read(text.as_bytes(), "")),
                    |bench, reading| match reading {
                        Ok(reading) => bench.pick_up(reading.pattern),
                        Err(error) => {
                            bench.tell(Notice::problem(Text::new("life-paste-failed").with_text("cause", &error.cause)))
                        }
                    },
                );
            }
            EditCommand::Stamp(entry) => self.pick_up(entry.pattern()),
            EditCommand::Delete => self.on_selection(|bench, area| bench.act([clear(area)])),
            EditCommand::FillSelection => self.on_selection(|bench, area| {
                bench.settings.seed = bench.settings.seed.wrapping_add(1);
                bench.with_soup(area, move |bench, soup| bench.act([clear(area), soup]));
            }),
            EditCommand::Transform(transform) => self.transform(transform),
        }
    }

    fn act<const N: usize>(&mut self, edits: [Edit; N]) {
        self.try_to_act(edits);
    }

    /// Says whether there was room for the edits.
    fn try_to_act<const N: usize>(&mut self, edits: [Edit; N]) -> bool {
        let has_room = self.history.has_room_for(edits.iter().map(Edit::bytes).sum());
        if has_room {
            self.history.act(edits.map(|edit| Change::Edit(edit.at(self.editor.origin))));
        } else {
            self.tell(Notice::problem(Text::new("life-edits-too-large").with_number("limit", EDIT_BYTES >> 20)));
        }
        has_room
    }

    fn on_selection(&mut self, act: impl FnOnce(&mut Self, Rect)) {
        match self.editor.selection {
            Some(area) => act(self, area),
            None => self.tell(Notice::info("life-select-first")),
        }
    }

    /// Has a worker turn the cells of `area` into something, while the board stands still.
    fn rework<T: Send + 'static>(
        &mut self,
        area: Rect,
        work: impl FnOnce(Cells) -> T + Send + 'static,
        then: impl FnOnce(&mut Self, T) + 'static,
    ) {
        if area.size().area() > Checkpoints::LARGEST_BOARD {
            let side = Checkpoints::LARGEST_BOARD.isqrt();
            return self.tell(Notice::problem(Text::new("life-selection-too-large").with_number("side", side)));
        }
        self.with_cells(area, |bench, cells| bench.wait_for(Job::on_worker(|| work(cells)), then));
    }

    fn press(&mut self, cell: Point) {
        let board = self.history.topology().area();
        if let Some(floating) = self.editor.floating.take() {
            if self.refuse_oversize(floating.frame.size()) {
                self.editor.floating = Some(floating);
            } else {
                self.act([draw(floating.cells.translated(floating.offset(cell, board)))]);
            }
            return;
        }
        match (self.editor.tool, self.editor.selection) {
            (Tool::Draw, _) => self.with_cells(Rect::spanning(cell, cell), move |bench, under| {
                bench.editor.drag = Some(Drag::Stroke { last: cell, draws: under.is_empty() });
                bench.history.close_action();
                bench.drag_to(cell);
            }),
            (Tool::Select, Some(area)) if area.contains(cell) => {
                let lift = move |cells| Floating::new(Arc::new(cells), area, cell);
                self.rework(area, lift, move |bench, floating| {
                    (bench.editor.floating, bench.editor.drag) = (Some(floating), Some(Drag::Move { pointer: cell }));
                });
            }
            (Tool::Select, _) => {
                (self.editor.selection, self.editor.drag) =
                    (None, Some(Drag::Select { anchor: cell, has_moved: false }));
            }
            (Tool::Pan, _) => {}
        }
    }

    fn drag_to(&mut self, cell: Point) {
        let board = self.history.topology().area();
        match &mut self.editor.drag {
            // A pixel's length of line would be thousands of cells.
            Some(Drag::Stroke { .. }) if self.viewer.camera.viewport().level > Viewport::COARSEST_LEVEL => {
                self.editor.drag = None;
                self.tell(Notice::info("life-too-far-to-draw"));
            }
            Some(Drag::Stroke { last, draws }) => {
                let cells: Cells = line(std::mem::replace(last, cell), cell).filter(|&at| board.contains(at)).collect();
                if !cells.is_empty() {
                    let edit = if *draws { Edit::Draw } else { Edit::Erase };
                    self.history.extend(Change::Edit(edit(Arc::new(cells)).at(self.editor.origin)));
                }
            }
            Some(Drag::Select { anchor, has_moved }) => {
                *has_moved |= cell != *anchor;
                self.editor.selection = Rect::spanning(*anchor, cell).intersection(board).filter(|_| *has_moved);
            }
            Some(Drag::Move { pointer }) => *pointer = cell,
            None => {}
        }
    }

    fn release(&mut self) {
        let Some(Drag::Move { pointer }) = self.editor.drag.take() else { return };
        let Some(floating) = self.editor.floating.take() else { return };
        let (area, offset) = (floating.frame, floating.offset(pointer, self.history.topology().area()));
        if offset != Point::ZERO {
            // The board may have run on since the cells were lifted, so they are fetched again.
            self.replace(area, area.translated(offset), move |cells| cells.translated(offset));
        }
    }

    /// Takes the cells out of `from`, and selects `to`, where `map` puts them.
    fn replace(&mut self, from: Rect, to: Rect, map: impl FnOnce(Cells) -> Cells + Send + 'static) {
        self.rework(from, map, move |bench, cells| {
            if bench.try_to_act([clear(from), draw(cells)]) {
                bench.editor.selection = Some(to);
            }
        });
    }

    fn transform(&mut self, transform: Transform) {
        if self.editor.is_moving() {
            return;
        }
        if let Some(Floating { cells, frame, .. }) = self.editor.floating.take() {
            let frame = transform.apply_to_rect(frame);
            let turn = move || Floating::new(Arc::new(cells.transformed(transform)), frame, frame.centre());
            return self.wait_for(Job::on_worker(turn), |bench, floating| bench.editor.floating = Some(floating));
        }
        self.on_selection(|bench, area| {
            let turned = transform.apply_to_rect(area);
            if !bench.refuse_oversize(turned.size()) {
                let place =
                    nudged_inside(turned.translated(area.centre() - turned.centre()), bench.history.topology().area());
                bench
                    .replace(area, place, move |cells| cells.transformed(transform).translated(place.min - turned.min));
            }
        });
    }

    fn copy(&mut self, cuts: bool) {
        let rule = Some(self.history.rule());
        let write = move |cells: Cells| {
            let (population, mut text) = (cells.population(), Vec::new());
            if population <= MOST_COPIED_CELLS {
                let pattern = Pattern { cells: Arc::new(cells), rule, ..Pattern::default() };
                format::write(&pattern, format::Format::Rle, &mut text).expect("writing to memory");
            }
            (population, String::from_utf8_lossy(&text).into_owned())
        };
        self.on_selection(|bench, area| {
            bench.rework(area, write, move |bench, (population, text)| {
                if population > MOST_COPIED_CELLS {
                    return bench.tell(Notice::problem(
                        Text::new("life-copy-too-large").with_number("limit", MOST_COPIED_CELLS),
                    ));
                }
                bench.editor.ask_clipboard(ClipboardRequest::Put(text));
                bench.tell(Notice::info(Text::new("life-copied").with_number("count", population)));
                if cuts {
                    bench.act([clear(area)]);
                }
            });
        });
    }

    fn pick_up(&mut self, pattern: Pattern) {
        let Some(frame) = pattern.cells.bounds() else { return self.tell(Notice::info("life-paste-empty")) };
        self.editor.reset();
        self.editor.floating = Some(Floating::new(pattern.cells, frame, frame.centre()));
        if !self.refuse_oversize(frame.size())
            && let Some(rule) = pattern.rule.filter(|&rule| rule != self.history.rule())
        {
            let notice = Notice::info(Text::new("life-other-rule").with("rule", rule));
            self.tell(notice.offering(Text::new("life-use-rule").with("rule", rule), BoardCommand::SetRule(rule)));
        }
    }

    /// Says whether something of this size does not fit on the board, and then offers a board on which it does.
    fn refuse_oversize(&mut self, size: Size) -> bool {
        let topology = self.history.topology();
        let refusal = super::problems::does_not_fit(size, topology, BoardCommand::SetTopology);
        refusal.map(|notice| self.tell(notice)).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_has_no_gaps() {
        for end in Rect::centred(Size::square(41)).points() {
            let cells: Vec<_> = line(Point::ZERO, end).collect();
            assert_eq!((cells[0], cells[cells.len() - 1]), (Point::ZERO, end));
            assert!(cells.windows(2).all(|pair| (pair[1] - pair[0]).abs().max_element() <= 1));
        }
    }
}
