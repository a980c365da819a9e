//! Shows pictures on a local X server, through shared memory and a connection of their own.
//!
//! softbuffer has the server answer every picture, on winit's connection. Without those answers,
//! the main loop can tell at a glance that there are no events.

use std::error::Error;
use std::fs::File;

use memmap2::MmapMut;
use rustix::fs::{MemfdFlags, memfd_create};
use winit::window::Window;
use x11rb::connection::Connection;
use x11rb::protocol::shm::{ConnectionExt as _, Seg};
use x11rb::protocol::xproto::{self, ConnectionExt as _, ImageFormat, ImageOrder};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::Scaler;
use crate::console::{Point, Rect};

const DEPTH: u8 = 24;
/// The server is waited for once in so many pictures, so that a slow one cannot fall far behind.
const MOST_AHEAD: u32 = 60;

pub(super) struct SharedImage {
    server: RustConnection,
    window: xproto::Window,
    context: xproto::Gcontext,
    segment: Seg,
    memory: MmapMut,
    size: Point,
    pictures: u32,
}

impl SharedImage {
    /// Fails on a remote server, and on one whose pixels are not the scaler's.
    pub(super) fn open(window: &Window) -> Result<Self, Box<dyn Error>> {
        let (server, screen) = x11rb::connect(None)?;
        if !has_our_pixels(server.setup(), screen) {
            return Err("the display has another format".into());
        }
        let window = u32::try_from(u64::from(window.id()))?;
        let (context, segment) = (server.generate_id()?, server.generate_id()?);
        server.create_gc(context, window, &Default::default())?.check()?;
        let size = Point::new(1, 1);
        let memory = share(&server, segment, size)?;
        Ok(Self { server, window, context, segment, memory, size, pictures: 0 })
    }

    pub(super) fn present(
        &mut self,
        scaler: &mut Scaler,
        size: Point,
    ) -> Result<(), Box<dyn Error>> {
        let age = usize::from(size == self.size);
        if size != self.size {
            self.server.shm_detach(self.segment)?;
            (self.memory, self.size) = (share(&self.server, self.segment, size)?, size);
        }
        for Rect { x, y, w, h } in scaler.paint(bytemuck::cast_slice_mut(&mut self.memory), age) {
            let request = self.server.shm_put_image(
                self.window,
                self.context,
                size.x as u16,
                size.y as u16,
                x as u16,
                y as u16,
                w as u16,
                h as u16,
                x as i16,
                y as i16,
                DEPTH,
                ImageFormat::Z_PIXMAP.into(),
                false,
                self.segment,
                0,
            );
            request?.ignore_error();
        }
        self.pictures = (self.pictures + 1) % MOST_AHEAD;
        match self.pictures {
            0 => self.server.sync()?,
            _ => self.server.flush()?,
        }
        Ok(())
    }
}

fn has_our_pixels(setup: &xproto::Setup, screen: usize) -> bool {
    let Some(screen) = setup.roots.get(screen) else { return false };
    let mut visuals = screen.allowed_depths.iter().flat_map(|depth| &depth.visuals);
    screen.root_depth == DEPTH
        && setup.image_byte_order == ImageOrder::LSB_FIRST
        && setup.pixmap_formats.iter().any(|it| (it.depth, it.bits_per_pixel) == (DEPTH, 32))
        && visuals.any(|it| (it.visual_id, it.red_mask) == (screen.root_visual, 0xff_0000))
}

/// Returns the memory of a new image, which the server knows as `segment`.
fn share(server: &RustConnection, segment: Seg, size: Point) -> Result<MmapMut, Box<dyn Error>> {
    let file = File::from(memfd_create("quarterbox", MemfdFlags::CLOEXEC)?);
    file.set_len(4 * size.x as u64 * size.y as u64)?;
    #[expect(unsafe_code, reason = "memory can be shared in no other way")]
    // SAFETY: The file has no name, and the server that gets it only reads it.
    let memory = unsafe { MmapMut::map_mut(&file)? };
    server.shm_attach_fd(segment, file, true)?.check()?;
    Ok(memory)
}
