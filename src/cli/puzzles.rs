//! Implements `deal` and `solve`, for any game whose puzzles have a text form.

use std::io::{self, BufRead, Read};

use serde_json::json;

use super::args::{DealArgs, OptionArgs, SolveArgs};
use super::failure::{Failure, Outcome};
use crate::console::{InputError, Options, Puzzles, Solution, decode_text, quoted};
use crate::games::{self, GAMES};
use crate::host;

/// No puzzle comes near this, however it is spaced.
const MAX_LINE_BYTES: u64 = 4096;

fn find(name: &str, options: &OptionArgs) -> Outcome<(Puzzles, Options)> {
    let info = games::find(name)?;
    let puzzles = info.puzzles.ok_or_else(|| {
        let others: Vec<_> =
            GAMES.iter().filter(|game| game.puzzles.is_some()).map(|game| game.id).collect();
        InputError::new(format!("{} has no puzzles; these do: {}", info.id, others.join(", ")))
    })?;
    Ok((puzzles, options.over(Options::new(info, &info.modes[0]))?))
}

pub(super) fn deal(args: &DealArgs) -> Outcome {
    let (puzzles, options) = find(&args.game, &args.options)?;
    let seed = args.seed.unwrap_or_else(host::entropy);
    (0..args.count).try_for_each(|index| {
        let puzzle = (puzzles.deal)(&options, seed, index);
        args.output.print(&json!({ "puzzle": puzzle }), &puzzle)
    })
}

pub(super) fn solve(args: &SolveArgs) -> Outcome {
    let (puzzles, options) = find(&args.game, &args.options)?;
    let mut given_up = 0;
    let mut answer = |place: &str, text: &str| {
        let Solution { puzzle, solvable, gave_up, moves, text, details: mut object } =
            (puzzles.solve)(&options, text).map_err(|error| Failure::at(place, error))?;
        given_up += u32::from(gave_up);
        (object["puzzle"], object["solvable"]) = (json!(puzzle), json!(solvable));
        (object["moves"], object["gave_up"]) = (json!(moves), json!(gave_up));
        args.output.print_lines(&object, &format!("{puzzle}  {text}"))
    };
    let is_a_flag =
        |word: &str| word.strip_prefix("--").is_some_and(|it| it.starts_with(char::is_alphabetic));
    match &args.puzzle {
        // A puzzle may start with a hyphen, so a mistyped flag ends up here.
        Some(flag) if is_a_flag(flag) => {
            return Err(Failure::BadInput(format!("no flag {}", quoted(flag))));
        }
        Some(text) => answer("PUZZLE", &format!("{text} {}", args.more.join(" ")))?,
        None => {
            each_puzzle(puzzles.is_whole, |number, text| answer(&format!("line {number}"), text))?
        }
    }
    match given_up {
        0 => Ok(()),
        count => Err(Failure::Failed(format!(
            "the search gave up at its limit of 100 MB on {count} of the puzzles"
        ))),
    }
}

/// Hands over each puzzle of standard input with the number of its first line, as soon as it has come.
fn each_puzzle(
    is_whole: fn(&str) -> bool,
    mut take: impl FnMut(usize, &str) -> Outcome,
) -> Outcome {
    let mut begun: Option<(usize, String)> = None;
    each_line(|number, line| {
        let is_blank = line.trim().is_empty();
        if !is_blank && !is_whole(line) {
            let (first, text) = begun.get_or_insert((number, String::new()));
            *text += &format!("{line}\n");
            let cause = format!("a puzzle has at most {MAX_LINE_BYTES} bytes");
            let fits = text.len() as u64 <= MAX_LINE_BYTES;
            return if fits { Ok(()) } else { Err(InputError::at(*first, cause).into()) };
        }
        begun.take().map_or(Ok(()), |(first, text)| take(first, &text))?;
        if is_blank { Ok(()) } else { take(number, line) }
    })?;
    begun.map_or(Ok(()), |(first, text)| take(first, &text))
}

fn each_line(mut take: impl FnMut(usize, &str) -> Outcome) -> Outcome {
    let mut input = io::stdin().lock();
    let unreadable = |error| Failure::at("standard input", error);
    let mut bytes = Vec::new();
    // PowerShell writes UTF-16, which cannot be split at a newline's byte.
    if let [0xff, 0xfe, ..] | [0xfe, 0xff, ..] = input.fill_buf().map_err(unreadable)? {
        const LIMIT: u64 = 16 << 20;
        if input.take(LIMIT).read_to_end(&mut bytes).map_err(unreadable)? as u64 == LIMIT {
            return Err(Failure::at("standard input", "UTF-16 is read up to 16 MB"));
        }
        let text = decode_text(&bytes);
        return (1..).zip(text.lines()).try_for_each(|(number, line)| take(number, line));
    }
    for number in 1.. {
        bytes.clear();
        let mut line = input.by_ref().take(MAX_LINE_BYTES);
        let length = line.read_until(b'\n', &mut bytes).map_err(unreadable)? as u64;
        if length == 0 {
            break;
        } else if length == MAX_LINE_BYTES {
            let cause = format!("a line has at most {MAX_LINE_BYTES} bytes");
            return Err(InputError::at(number, cause).into());
        }
        decode_text(&bytes).lines().try_for_each(|line| take(number, line))?;
    }
    Ok(())
}
