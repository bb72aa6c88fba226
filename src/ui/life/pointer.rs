//! The mouse and fingers on the board. Every event counts, so a stroke keeps its shape however slow the frames are.

use egui::{CursorIcon, Event, MouseWheelUnit, PointerButton, Pos2, Response, Ui};

use super::game_area::Lens;
use crate::app::life::{EditCommand, Tool, ViewCommand};
use crate::life::Point;
use crate::ui::View;

/// What the button that is held down is doing.
#[derive(Clone, Copy, PartialEq)]
enum Gesture {
    Editing(Point),
    Panning(Pos2),
    OnMinimap,
}

/// Sends the commands for this frame's events, and gives the cell under the pointer or the keyboard's cursor.
pub fn handle(ui: &Ui, view: &View<'_>, response: &Response, lens: Lens, minimap: Option<Lens>) -> Option<Point> {
    let editor = view.app.life.editor();
    let is_blocked = egui::Popup::is_any_open(ui.ctx()) || ui.memory(|memory| memory.top_modal_layer().is_some());
    let is_on_stage = |at: Pos2| {
        !is_blocked && lens.rect.contains(at) && ui.layer_id_at(at).is_none_or(|layer| layer == ui.layer_id())
    };
    let on_minimap = |at: Pos2| minimap.filter(|minimap| minimap.rect.contains(at));
    let (pointer, mut cursor) = (ui.pointer_latest_pos(), view.app.life.cursor());
    let mut held: Option<(PointerButton, Gesture)> = ui.data(|data| data.get_temp(response.id)).flatten();

    for event in ui.input(|input| input.events.clone()) {
        let pivot = pointer.filter(|&at| is_on_stage(at)).map(|at| lens.pixel_from_point(at));
        if matches!(event, Event::PointerMoved(_) | Event::PointerButton { .. }) && cursor.take().is_some() {
            view.send(EditCommand::HideCursor);
        }
        match (event, &mut held) {
            (Event::PointerButton { pos, button, pressed: true, .. }, None) if is_on_stage(pos) => {
                let gesture = if let Some(minimap) = on_minimap(pos) {
                    view.send(ViewCommand::LookAt(minimap.far_cell_from_point(pos)));
                    Gesture::OnMinimap
                } else if button == PointerButton::Primary && (editor.tool != Tool::Pan || editor.floating.is_some()) {
                    view.send(EditCommand::Press(lens.cell_from_point(pos)));
                    Gesture::Editing(lens.cell_from_point(pos))
                } else {
                    Gesture::Panning(pos)
                };
                held = Some((button, gesture));
            }
            (Event::PointerMoved(at), Some((_, gesture))) => drag(view, gesture, at, lens, minimap),
            (Event::PointerButton { button, pressed: false, .. }, Some((down, gesture))) if button == *down => {
                if let Gesture::Editing(_) = gesture {
                    view.send(EditCommand::Release);
                }
                held = None;
            }
            (Event::MouseWheel { unit, delta, .. }, _) if pivot.is_some() && delta.y != 0.0 => {
                let notches = if unit == MouseWheelUnit::Point { delta.y / 50.0 } else { delta.y };
                view.send(ViewCommand::Zoom { factor: 1.3f64.powf(notches.into()), pivot });
            }
            (Event::Zoom(factor), _) if let Some(pivot) = pivot => {
                view.send(ViewCommand::Pinch { factor: factor.into(), pivot })
            }
            _ => {}
        }
    }
    if let Some(pinch) = ui.multi_touch().filter(|pinch| is_on_stage(pinch.start_pos)) {
        if let Some((_, Gesture::Editing(_))) = held.take() {
            view.send(EditCommand::Retract);
        }
        view.send(ViewCommand::Pan(lens.pixels(pinch.translation_delta)));
        view.send(ViewCommand::Pinch {
            factor: pinch.zoom_delta.into(),
            pivot: lens.pixel_from_point(pinch.center_pos),
        });
    }
    ui.data_mut(|data| _ = data.insert_temp(response.id, held));

    if cursor.is_some() {
        return cursor;
    }
    let pointer = pointer.filter(|&at| held.is_some() || is_on_stage(at))?;
    let cell = lens.cell_from_point(pointer);
    ui.set_cursor_icon(match (held, editor.tool) {
        (Some((_, Gesture::Panning(_))), _) => CursorIcon::Grabbing,
        (None, _) if on_minimap(pointer).is_some() => CursorIcon::PointingHand,
        _ if editor.floating.is_some()
            || held.is_none() && editor.selection.is_some_and(|area| area.contains(cell)) =>
        {
            CursorIcon::Move
        }
        (_, Tool::Pan) => CursorIcon::Grab,
        _ => CursorIcon::Crosshair,
    });
    on_minimap(pointer).is_none().then_some(cell)
}

fn drag(view: &View<'_>, gesture: &mut Gesture, to: Pos2, lens: Lens, minimap: Option<Lens>) {
    match gesture {
        Gesture::Editing(last) => {
            let cell = lens.cell_from_point(to);
            if std::mem::replace(last, cell) != cell {
                view.send(EditCommand::DragTo(cell));
            }
        }
        Gesture::Panning(last) => view.send(ViewCommand::Pan(lens.pixels(to - std::mem::replace(last, to)))),
        Gesture::OnMinimap => {
            minimap
                .inspect(|minimap| view.send(ViewCommand::LookAt(minimap.far_cell_from_point(minimap.rect.clamp(to)))));
        }
    }
}
