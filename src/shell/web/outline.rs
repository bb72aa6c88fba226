//! The panels' controls and texts as a list, which the page turns into elements for screen readers.

use std::collections::HashMap;

use egui::accesskit::{Action, Node, NodeId, Role, Toggled, TreeUpdate};
use serde::Serialize;

#[derive(Serialize)]
pub struct OutlineItem {
    /// As text, because JavaScript's numbers are too short for it.
    id: String,
    /// The ARIA role. Plain text has none.
    role: Option<&'static str>,
    name: String,
    pressed: Option<bool>,
    disabled: bool,
    value: Option<f64>,
    /// Left, top, width and height.
    place: [f64; 4],
}

/// The items of an AccessKit tree, in reading order. egui sends the whole tree in every frame.
pub fn of(update: &TreeUpdate, zoom: f32) -> Vec<OutlineItem> {
    let nodes: HashMap<NodeId, &Node> = update.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let (mut items, mut unvisited) = (Vec::new(), Vec::from_iter(update.tree.as_ref().map(|tree| tree.root)));
    while let Some(id) = unvisited.pop() {
        let Some(node) = nodes.get(&id) else { continue };
        unvisited.extend(node.children().iter().rev());
        let role = match node.role() {
            Role::Label => None,
            Role::Slider => Some("slider"),
            Role::TextInput => Some("textbox"),
            Role::Canvas | Role::Image => Some("img"),
            _ if node.supports_action(Action::Click) => Some("button"),
            _ => continue,
        };
        let captions = node.labelled_by().iter().filter_map(|caption| nodes.get(caption)?.value());
        let name = captions.chain(node.label()).chain(node.value()).collect::<Vec<_>>().join(": ");
        // Icons are characters of private use, which mean nothing aloud.
        let name = name.replace(|c| ('\u{e000}'..='\u{f8ff}').contains(&c), "").trim().to_owned();
        let Some(bounds) = node.bounds().filter(|_| !name.is_empty()) else { continue };
        items.push(OutlineItem {
            id: id.0.to_string(),
            role,
            name,
            pressed: node.toggled().map(|toggled| toggled == Toggled::True),
            disabled: node.is_disabled(),
            value: node.numeric_value(),
            place: [bounds.x0, bounds.y0, bounds.width(), bounds.height()].map(|points| points * f64::from(zoom)),
        });
    }
    items
}
