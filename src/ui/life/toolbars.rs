//! The buttons that float over the board's corners.

use egui::{Align, Align2, Layout, Rect, Ui};

use crate::app::life::{Tool, action};
use crate::render::theme::size;
use crate::ui::{View, icon};

pub fn show(ui: &Ui, view: &View<'_>, area: Rect) {
    /// A game area that is narrow, or lower than the tools are tall, gets them in a row.
    const LEAST_HEIGHT: f32 = 400.0;

    let (life, editor) = (&view.app.life, view.app.life.editor());
    let (room, in_rows) = (area.shrink(size::GAP), view.is_narrow || area.height() < LEAST_HEIGHT);
    let gap = if view.app.has_touch_screen { 0.0 } else { size::GAP };
    // A phone has no room for all of them, so there Paste joins Cut and Copy.
    let is_tight = view.is_tight();
    let column = Layout::top_down(Align::Min);
    let row = Layout::left_to_right(Align::Min);

    let tools = bar(ui, view, "tools", room, Align2::LEFT_TOP, if in_rows { row } else { column }, |ui| {
        let tools = [
            (Tool::Draw, icon::PENCIL_SIMPLE, &action::DRAW),
            (Tool::Select, icon::SELECTION, &action::SELECT),
            (Tool::Pan, icon::HAND, &action::PAN),
        ];
        for (tool, icon, action) in tools {
            view.toggle(ui, icon, action, editor.tool == tool);
        }
        ui.add_space(gap);
        view.button(ui, icon::DICE_FIVE, &action::RANDOM);
        view.button(ui, icon::TRASH, &action::CLEAR);
        if !is_tight {
            view.button(ui, icon::CLIPBOARD_TEXT, &action::PASTE);
        }
        ui.add_space(gap);
        view.button_if(ui, life.history().can_undo(), icon::ARROW_U_UP_LEFT, &action::UNDO);
        view.button_if(ui, life.history().can_redo(), icon::ARROW_U_UP_RIGHT, &action::REDO);
    });
    let fills_the_width = tools.right() + view.control + size::GAP > room.right();
    let beside_tools = if fills_the_width { room.with_min_y(tools.bottom() + 4.0) } else { room };
    let is_short = beside_tools.height() < 4.0 * view.control && view.app.has_touch_screen;
    bar(ui, view, "lenses", beside_tools, Align2::RIGHT_TOP, if is_short { row } else { column }, |ui| {
        // Fingers pinch instead.
        if !view.app.has_touch_screen {
            view.button(ui, icon::MAGNIFYING_GLASS_PLUS, &action::ZOOM_IN);
            view.button(ui, icon::MAGNIFYING_GLASS_MINUS, &action::ZOOM_OUT);
        }
        view.button(ui, icon::CORNERS_OUT, &action::FIT);
        view.toggle(ui, icon::CROSSHAIR, &action::FOLLOW, life.viewer().follows());
        view.toggle(ui, icon::GRADUATION_CAP, &action::EXPLAIN, life.explainer().is_on);
        view.toggle(ui, icon::FINGERPRINT, &action::IDENTIFY, life.identifying().is_some());
    });

    let is_pasting = editor.is_pasting();
    if editor.tool != Tool::Select && !is_pasting {
        return;
    }
    let (room, corner, layout) = match in_rows {
        true => (room, Align2::LEFT_BOTTOM, row),
        false => (room.with_min_x(tools.right() + 4.0), Align2::LEFT_TOP, column),
    };
    bar(ui, view, "selection", room, corner, layout, |ui| {
        let has_cells = editor.selection.is_some() || is_pasting;
        let on_selection = [
            (icon::SCISSORS, &action::CUT),
            (icon::COPY, &action::COPY),
            (icon::ERASER, &action::DELETE),
            (icon::DICE_THREE, &action::FILL_SELECTION),
        ];
        let turns = [
            (icon::ARROW_CLOCKWISE, &action::TURN_RIGHT),
            (icon::ARROW_COUNTER_CLOCKWISE, &action::TURN_LEFT),
            (icon::FLIP_HORIZONTAL, &action::FLIP_LEFT_RIGHT),
            (icon::FLIP_VERTICAL, &action::FLIP_UP_DOWN),
        ];
        if !is_pasting {
            view.button(ui, icon::SELECTION_ALL, &action::SELECT_ALL);
        }
        if is_tight && !is_pasting {
            view.button(ui, icon::CLIPBOARD_TEXT, &action::PASTE);
        }
        for (icon, action) in
            on_selection.into_iter().filter(|_| !is_pasting).chain(turns).chain([(icon::X, &action::CANCEL)])
        {
            view.button_if(ui, has_cells, icon, action);
        }
    });
}

/// Gives the place that it takes.
fn bar(
    ui: &Ui,
    view: &View<'_>,
    name: &'static str,
    room: Rect,
    corner: Align2,
    layout: Layout,
    buttons: impl FnOnce(&mut Ui),
) -> Rect {
    let area = egui::Area::new(egui::Id::unique(name)).pivot(corner).fixed_pos(corner.pos_in_rect(&room));
    let frame = egui::Frame::new().fill(view.palette.surface).stroke((1.0, view.palette.outline));
    let shown = area.order(egui::Order::Middle).fade_in(false).constrain(false).show(ui.ctx(), |ui| {
        ui.set_clip_rect(room.expand(size::GAP));
        frame.corner_radius(size::RADIUS + 3).inner_margin(3).show(ui, |ui| {
            ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
            // A row that is longer than a phone is wide goes on in a second one.
            let is_row = layout.is_horizontal();
            let room = egui::vec2(if is_row { room.width() } else { view.control }, view.control);
            ui.allocate_ui_with_layout(room, layout.with_main_wrap(is_row), buttons);
        });
    });
    shown.response.rect
}
