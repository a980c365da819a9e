//! Makes pictures: it holds the palette, the framebuffer, and all that can be drawn into it.

mod frame;
mod geometry;
mod motion;
mod palette;
mod shapes;
mod sprite;
mod text;

pub(crate) use frame::{Frame, HEIGHT, MID_X, SCREEN, WIDTH};
pub(crate) use geometry::{Point, Rect};
pub(crate) use motion::*;
pub(crate) use palette::Color;
pub(crate) use sprite::{Sheet, Sprite, sheet};
pub(crate) use text::{Font, Pen};
