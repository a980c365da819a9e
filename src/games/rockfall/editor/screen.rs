//! Draws the editor.

use super::canvas::FIELD;
use super::{Editor, Page, SOLVER_EFFORT, menu, pages, palette, settings, toolbar};
use crate::console::{Color, Font, Frame, MID_X, Pen, Point, Rect, SCREEN, View, WIDTH, hud, ui};
use crate::games::rockfall::tiles::{Painter, Tint};

pub(super) fn draw(editor: &Editor, frame: &mut Frame, view: &View) {
    let (document, tint) = (&editor.document, Tint::new(editor.document.cave().colors()));
    let mut painter = Painter::plain(&tint, view);
    painter.switches = document.cave().plan.physics.switches;
    frame.clear(Color::Black);
    match &editor.page {
        Page::Trial(trial) => return trial.draw(frame, view),
        Page::Cave | Page::Toolbar(_) | Page::Solving(_) => {
            frame.fill(FIELD, Color::Ink);
            editor.canvas.draw(frame, view, &painter, editor.focus().is_none());
            toolbar::draw(frame, &editor.canvas, &painter, editor.focus());
        }
        Page::Palette(palette, _) => palette.draw(frame, view, &painter),
        Page::Naming(_, keyboard) => keyboard.draw(frame, view),
        Page::Menu(list) => pages::draw(frame, &document.set().name, list, &menu::lines(document)),
        Page::Settings(list) => {
            let title = format!("PROPERTIES ON LEVEL {}", document.level);
            pages::draw(frame, &title, list, &settings::lines(document, &editor.canvas.grid));
        }
        Page::Sources(list) => pages::draw(frame, "COPY FROM", list, &menu::sources()),
        Page::Shelf(shelf, list) => pages::draw(frame, &shelf.title, list, &shelf.lines()),
        Page::Asking(question) => question.draw(frame, view),
    }
    heading(editor, frame);
    if let Page::Solving(solver) = &editor.page {
        let plate = Rect::around(SCREEN.center(), 180, 40);
        let bar = Rect::new(plate.x + 10, plate.y + 22, plate.w - 20, 8);
        ui::panel(frame, plate, Color::Clay);
        Pen::arcade(Color::White).centered().write(frame, MID_X, plate.y + 8, "SOLVING");
        frame.fill(bar, Color::Charcoal);
        frame.fill(
            Rect {
                w: (solver.effort().min(SOLVER_EFFORT) * bar.w as u64 / SOLVER_EFFORT) as i32,
                ..bar
            },
            Color::Cyan,
        );
    }
    if let Some((text, _)) = &editor.message {
        let lines = Font::Small.wrap(&text.replace(['{', '}'], ""), 280);
        let y = FIELD.bottom()
            - if matches!(editor.page, Page::Cave | Page::Toolbar(_)) { 20 } else { 2 };
        ui::message(
            frame,
            view,
            Point::new(MID_X, y),
            Color::Gold,
            &lines[..lines.len().min(3)].join("\n"),
        );
    }
}

/// Where the cursor is and what is under it, and how the cave stands.
fn heading(editor: &Editor, frame: &mut Frame) {
    let (canvas, document) = (&editor.canvas, &editor.document);
    frame.fill(hud::TOP, Color::Black);
    let (name, under) = (
        format!("{} {}", document.place() + 1, document.cave().name),
        palette::title(canvas.grid.get(canvas.cursor)),
    );
    Pen::small(Color::Gold).write(frame, 3, 0, &Font::Small.fit(&name, 138));
    Pen::small(Color::Silver).right().write(
        frame,
        WIDTH - 2,
        0,
        &Font::Small.fit(&format!("{},{} {under}", canvas.cursor.x, canvas.cursor.y), 174),
    );
    let is_won = document.cave().win_on(document.level).is_some();
    let (color, line) = match (editor.focus(), &editor.fault) {
        (Some(place), _) => (Color::Yellow, toolbar::BUTTONS[place].1.to_owned()),
        (None, _) if is_won => {
            (Color::Lime, format!("✓ Won on level {}; the replay is kept", document.level))
        }
        (None, Some(fault)) => (Color::Coral, format!("× {fault}")),
        (None, None) => (Color::White, "Not yet won. Test it, or let the solver try".to_owned()),
    };
    Pen::small(color).write(frame, 3, 8, &Font::Small.fit(&line, WIDTH - 4));
}
