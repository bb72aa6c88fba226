//! Giving the unbounded plane edges without losing a cell.

use std::sync::Arc;

use super::viewer::Framing;
use super::{BoardCommand, Workspace};
use crate::app::{Notice, Text};
use crate::life::engine::{Edit, check_room_to_copy};
use crate::life::history::Change;
use crate::life::{COORDINATE_LIMIT, Edges, FarPoint, FarRect, Rect, Size, Soup, Topology};

impl Workspace {
    /// The board has the size of the settings, or more if the cells in `extent` need it.
    pub(super) fn enclose(&mut self, edges: Edges, extent: Option<FarRect>) {
        let least = self.settings.size;
        let Some(extent) = extent.filter(|&extent| !FarRect::from(Rect::centred(least)).encloses(extent)) else {
            return self.resize(Topology::Finite(least, edges), extent);
        };
        let mirrored = FarRect { min: FarPoint::ZERO - extent.max, max: FarPoint::ZERO - extent.min };
        let [centred, in_place] = [extent, extent.union(mirrored)].map(|area| roomy(area.size_at_most(), least));
        let stays = in_place.area() / 2 <= centred.area() && check_room_to_copy(in_place).is_ok();
        let size = if stays { in_place } else { centred };
        if check_room_to_copy(size).is_err() {
            return self.tell(Notice::problem("life-no-board-holds-it"));
        }
        let topology = Topology::Finite(size, edges);
        let notice =
            move |id| Notice::info(Text::new(id).with_text("size", size)).offering("life-undo", BoardCommand::Undo);
        if stays {
            self.tell(notice("life-board-enlarged"));
            return self.resize(topology, Some(extent));
        }

        let origin = if self.history.replayer().hashlife().is_some() { extent.min } else { FarPoint::ZERO };
        let area = extent.seen_from(origin);
        let cells = self.history.read(origin, area);
        self.with_answer(cells, move |bench, cells| {
            // Some lie beyond every place that can be named.
            if cells.bounds() != Some(area) {
                return bench.tell(Notice::problem("life-no-board-holds-it"));
            }
            let moved = Edit::Draw(Arc::new(cells.translated(-area.centre())));
            let edits = [Edit::Fill(Rect::PLANE, Soup::EMPTY), moved].map(Change::Edit);
            bench.history.act(edits.into_iter().chain([Change::Topology(topology)]));
            bench.editor.reset();
            bench.viewer.frame_soon(Framing::Board);
            bench.tell(notice("life-moved-to-middle"));
        });
    }
}

/// A board with a margin around `pattern`.
fn roomy(pattern: Size, least: Size) -> Size {
    let side = |side: u64| (side.min(COORDINATE_LIMIT as u64 / 2) + 2 * (side / 8).clamp(16, 512)).next_multiple_of(32);
    Size::new(side(pattern.width).max(least.width), side(pattern.height).max(least.height))
}
