//! Shows the frame on a canvas, where each of its pixels covers whole pixels of the screen, unless
//! that would waste a phone's.

use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement, HtmlElement, ImageData};

use super::dom::{JsResult, element, show, window};
use crate::arcade::Arcade;
use crate::arcade::formats::Setting;
use crate::console::{Color, Frame, HEIGHT, WIDTH};

/// A finger needs a target of so many CSS pixels.
const FINGER: f64 = 44.0;
/// Menus have no room for larger targets than this, in pixels of the frame.
const LARGEST_TARGET: f64 = 44.0;
/// A window this narrow or low, in CSS pixels, is as small as a phone.
const PHONE: f64 = 480.0;
/// A phone keeps whole pixels only if they fill this share of the room.
const LEAST_SHARE: f64 = 0.97;

#[derive(Default)]
pub(super) struct CanvasPresenter {
    /// The device is worked by finger first, as a phone or a tablet is.
    pub(super) is_handheld: bool,
    frame: Frame,
    shown: Option<Frame>,
    rgba: Vec<[u8; 4]>,
    style: String,
}

impl CanvasPresenter {
    pub(super) fn show(&mut self, arcade: &mut Arcade) -> JsResult {
        self.place(arcade)?;
        arcade.draw(&mut self.frame);
        if self.shown.as_ref().is_some_and(|shown| shown.same_picture(&self.frame)) {
            return Ok(());
        }
        let palette = Color::ALL.map(Color::rgb).map(|[r, g, b]| [r, g, b, u8::MAX]);
        self.rgba.clear();
        self.rgba.extend(self.frame.pixels().iter().map(|&color| palette[color as usize]));
        self.shown = Some(self.frame.clone());
        let image =
            ImageData::new_with_u8_clamped_array(Clamped(self.rgba.as_flattened()), WIDTH as u32)?;
        let context =
            element::<HtmlCanvasElement>("screen").get_context("2d")?.ok_or("no canvas")?;
        context.unchecked_into::<CanvasRenderingContext2d>().put_image_data(&image, 0.0, 0.0)
    }

    /// Sizes and centres the canvas. It runs every frame, because no event tells of a move to a
    /// screen with another pixel ratio.
    fn place(&mut self, arcade: &mut Arcade) -> JsResult {
        let (ratio, settings) = (window().device_pixel_ratio(), arcade.settings());
        let room = element::<Element>("stage").get_bounding_client_rect();
        let (width, height) = (f64::from(WIDTH), f64::from(HEIGHT));
        let most = ratio * (room.width() / width).min(room.height() / height);
        // A ratio such as 1.1 is not exact, and must not cost a whole step.
        let whole = (most + 0.002).floor();
        let page = element::<Element>("console").get_bounding_client_rect();
        let is_small = self.is_handheld || page.width().min(page.height()) <= PHONE;
        let is_wasteful = whole < 1.0 || (is_small && whole < most * LEAST_SHARE);
        let scale =
            if settings.is_on(Setting::FilledScaling) || is_wasteful { most } else { whole };
        let corner = |start: f64, room: f64, size: f64| {
            ((start + room / 2.0) * ratio - size * scale / 2.0).round() / ratio
        };
        let (left, top) =
            (corner(room.left(), room.width(), width), corner(room.top(), room.height(), height));
        // A transform is exact, where a width would be rounded to whole pixels of the page.
        let style = format!("transform: translate({left}px, {top}px) scale({})", scale / ratio);
        if style != self.style {
            element::<HtmlElement>("tube").style().set_css_text(&style);
            self.style = style;
        }
        show("scanlines", settings.is_on(Setting::Scanlines) && scale >= 2.0);
        if self.is_handheld {
            arcade.set_finger_size((FINGER * ratio / scale).ceil().min(LARGEST_TARGET) as i32);
        }
        Ok(())
    }
}
