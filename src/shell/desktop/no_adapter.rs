//! A window that can say what to install without any graphics adapter: glyphs are copied straight into its pixels.

use std::num::NonZeroU32;
use std::sync::Arc;

use anyhow::anyhow;
use egui::{Color32, Pos2, Rect, Shape, pos2, vec2};
use winit::window::Window;

use crate::app::{Language, Translator};
use crate::gpu::GpuError;
use crate::render::theme::Theme;
use crate::ui;

pub struct NoAdapterWindow {
    surface: softbuffer::Surface<Arc<Window>, Arc<Window>>,
    context: egui::Context,
    texts: Translator,
    theme: Theme,
    cause: String,
}

impl NoAdapterWindow {
    pub fn new(window: Arc<Window>, language: Language, theme: Theme, cause: &GpuError) -> anyhow::Result<Self> {
        let texts = Translator::new(language);
        window.set_title(&texts.get("no-adapter-title"));
        _ = window.request_inner_size(winit::dpi::LogicalSize::new(680.0, 340.0));
        window.request_redraw();
        let surface = softbuffer::Context::new(window.clone())
            .and_then(|display| softbuffer::Surface::new(&display, window))
            .map_err(|error| anyhow!("{error}"))?;
        let context = egui::Context::default();
        ui::install(&context);
        let cause = if *cause == GpuError::NoAdapter { String::new() } else { cause.to_string() };
        Ok(Self { surface, context, texts, theme, cause })
    }

    pub fn draw(&mut self) -> anyhow::Result<()> {
        let (size, scale) = (self.surface.window().inner_size(), self.surface.window().scale_factor() as f32);
        let (Some(width), Some(height)) = (NonZeroU32::new(size.width), NonZeroU32::new(size.height)) else {
            return Ok(());
        };
        let (columns, rows) = (size.width as usize, size.height as usize);
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(columns as f32, rows as f32) / scale));
        let mut input = egui::RawInput { screen_rect, ..Default::default() };
        input.viewports.entry(egui::ViewportId::ROOT).or_default().native_pixels_per_point = Some(scale);
        let mut output = self.context.run_ui(input, |ui| ui::show_no_adapter(ui, &self.texts, self.theme, &self.cause));
        output.textures_delta.clear();

        let atlas = self.context.fonts(|fonts| fonts.image());
        let mut picture = egui::ColorImage::filled([columns, rows], self.theme.palette().surface);
        output.shapes.retain(|clipped| matches!(clipped.shape, Shape::Text(_)));
        for clipped in self.context.tessellate(output.shapes, scale) {
            let egui::epaint::Primitive::Mesh(mesh) = clipped.primitive else { continue };
            // Each glyph is a quad whose pixels are those of the atlas, one for one.
            for [first, _, _, last] in mesh.vertices.as_chunks().0 {
                let in_atlas = |uv: Pos2| pos2(uv.x * atlas.width() as f32, uv.y * atlas.height() as f32).round();
                let (from, to, extent) =
                    (in_atlas(first.uv), (first.pos * scale).round(), in_atlas(last.uv) - in_atlas(first.uv));
                for (x, y) in (0..extent.y as usize).flat_map(|y| (0..extent.x as usize).map(move |x| (x, y))) {
                    let (coverage, pixel) =
                        (atlas[(from.x as usize + x, from.y as usize + y)].a(), (to.x as usize + x, to.y as usize + y));
                    if pixel.0 < columns && pixel.1 < rows {
                        picture[pixel] = picture[pixel].blend(first.color.gamma_multiply_u8(coverage));
                    }
                }
            }
        }

        let pack = |colour: &Color32| u32::from_be_bytes([0, colour.r(), colour.g(), colour.b()]);
        let presented = self.surface.resize(width, height).and_then(|()| {
            let mut buffer = self.surface.buffer_mut()?;
            buffer.iter_mut().zip(picture.pixels()).for_each(|(pixel, colour)| *pixel = pack(colour));
            buffer.present()
        });
        presented.map_err(|error| anyhow!("{error}"))
    }
}
