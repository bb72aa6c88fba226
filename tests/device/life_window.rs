//! Life in the real window.

use celltower::render::theme::Theme;

use crate::desktop::Desktop;
use crate::trials;

pub fn trials() -> Vec<libtest_mimic::Trial> {
    trials![Desktop::start; opens_on_a_running_pattern, says_what_to_install_without_an_adapter]
}

fn opens_on_a_running_pattern(mut desktop: Desktop) {
    desktop.launch(&[]);
    let middle = |screen: &image::RgbImage| image::imageops::crop_imm(screen, 300, 250, 300, 300).to_image();
    let first = middle(&desktop.screen());
    desktop.wait_for_screen("the pattern to change", |screen| middle(screen) != first);
}

fn says_what_to_install_without_an_adapter(mut desktop: Desktop) {
    desktop.launch_with(&[], &[("WGPU_ADAPTER_NAME", "no such adapter")]);
    let text = Theme::Dark.palette().text;
    let is_text = |pixel: &&image::Rgb<u8>| pixel.0 == [text.r(), text.g(), text.b()];
    desktop.wait_for_screen("the advice", |screen| screen.pixels().filter(is_text).count() > 200);
}
