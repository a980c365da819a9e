//! Draws the editor.

use super::canvas::FIELD;
use super::{Editor, Page, SOLVER_EFFORT, commands, pages, picker, settings, toolbar};
use crate::console::{
    Color, Font, Frame, Game, MID_X, Pen, Point, Rect, SCREEN, View, WIDTH, hud, ui,
};
use crate::games::rockfall::view::tiles::{TileRenderer, Tint};

pub(super) fn draw(editor: &Editor, frame: &mut Frame, view: &View) {
    let (document, tint) = (&editor.document, Tint::new(editor.document.cave().colors()));
    let mut tiles = TileRenderer::plain(&tint, view);
    tiles.switches = document.cave().blueprint.physics.switches;
    frame.clear(Color::Black);
    match &editor.page {
        Page::Playtest(playtest) => return playtest.game.draw(frame, view),
        Page::Cave | Page::Toolbar(_) | Page::Solving(_) => {
            frame.fill(FIELD, Color::Ink);
            editor.canvas.draw(frame, view, &tiles, editor.focus().is_none());
            editor.toolbar().draw(frame, &editor.canvas, &tiles, editor.focus());
        }
        Page::Selection(selection) => {
            frame.fill(FIELD, Color::Ink);
            editor.canvas.draw(frame, view, &tiles, false);
            editor.canvas.outline(frame, selection.area);
            selection.draw_bar(frame);
        }
        Page::Picker(picker, _) => picker.draw(frame, view, &tiles),
        Page::Typing(_, keyboard) => keyboard.draw(frame, view, pages::ACCENT),
        Page::Menu(menu) => {
            pages::draw(frame, view, document.set().name.shown(), menu, &commands::rows(document))
        }
        Page::Settings(menu) => {
            let title = format!("PROPERTIES ON LEVEL {}", document.level);
            pages::draw(frame, view, &title, menu, &settings::rows(document, &editor.canvas.grid));
        }
        Page::Sources(menu) => pages::draw(frame, view, "COPY FROM", menu, &commands::sources()),
        Page::SourceFile(source, menu) => {
            pages::draw(frame, view, &source.title, menu, &source.rows())
        }
        Page::Asking(question) => {
            editor.canvas.draw(frame, view, &tiles, false);
            frame.recolor(FIELD, Color::dimmed);
            frame.forget_targets();
            question.draw(frame, view);
        }
    }
    heading(editor, frame);
    if let Page::Solving(solver) = &editor.page {
        let plate = Rect::around(SCREEN.center(), 180, 40);
        let bar = Rect::new(plate.x + 10, plate.y + 22, plate.w - 20, 8);
        ui::panel(frame, plate, Color::Clay);
        Pen::arcade(Color::White).centered().write(frame, MID_X, plate.y + 8, "SOLVING");
        frame.fill(bar, Color::Charcoal);
        let done = solver.effort().min(SOLVER_EFFORT) * bar.w as u64 / SOLVER_EFFORT;
        frame.fill(Rect { w: done as i32, ..bar }, Color::Cyan);
    }
    if let Some(waiting) = editor.waiting.front() {
        ui::please_wait(frame, waiting.ticks, Color::Clay, waiting.title);
    }
    if let Some((text, _)) = &editor.message {
        let mut lines = Font::Small.wrap(&text.replace(['{', '}'], ""), 280);
        lines.truncate(3);
        let y = match &editor.page {
            page if page.shows_cave() => FIELD.bottom() - 20,
            // The chosen row must not be covered.
            Page::Menu(menu) if menu.cursor() > 8 => FIELD.y + 27,
            _ => FIELD.bottom() - 2,
        };
        let at = Point::new(MID_X, y);
        ui::message(frame, view, at, Color::Gold, &lines.join("\n"));
    }
}

/// Draws the top lines: the cursor's place, what is under it, and how the cave stands.
fn heading(editor: &Editor, frame: &mut Frame) {
    let (canvas, document) = (&editor.canvas, &editor.document);
    frame.fill(hud::TOP, Color::Black);
    let name = format!("{} {}", document.place() + 1, document.cave().name);
    Pen::small(Color::Gold).write(frame, 3, 0, &Font::Small.fit(&name, 138));
    let Point { x, y } = canvas.cursor;
    let under = format!("{x},{y} {}", picker::title(canvas.grid.get(canvas.cursor)));
    Pen::small(Color::Silver).right().write(frame, WIDTH - 2, 0, &Font::Small.fit(&under, 174));
    let is_won = document.cave().win_on(document.level).is_some();
    let (color, line) = match (editor.focus(), &editor.inspection.problem) {
        _ if let Page::Selection(selection) = &editor.page => (Color::Yellow, selection.hint()),
        (Some(place), _) => (Color::Yellow, toolbar::BUTTONS[place].1.to_owned()),
        (None, _) if is_won => {
            (Color::Lime, format!("✓ Won on level {}; the replay is kept", document.level))
        }
        (None, Some(problem)) => (Color::Coral, format!("× {problem}")),
        (None, None) => (Color::White, "Not yet won. Test it, or let the solver try".to_owned()),
    };
    Pen::small(color).write(frame, 3, 8, &Font::Small.fit(&line, WIDTH - 4));
}
