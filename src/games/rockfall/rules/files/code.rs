//! One cave as a short code for a message: `QB1`, three digits for the length of the rest, and then
//! the checksum and the deflated text. Digits are of base 62, which no chat or URL changes.

use miniz_oxide::deflate::core::{CompressorOxide, create_comp_flags_from_zip_params};
use miniz_oxide::{MZFlush, deflate, inflate};

use super::{CaveDef, CaveFile, Reader, TimeToBeat, author_in};
use crate::console::{InputError, check_version, require};
use crate::games::rockfall::rules::cave::Laws;

const MARK: &str = "QB";
const VERSION: u64 = 1;
const DIGITS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const LENGTH_DIGITS: usize = 3;
const HEAD_LETTERS: usize = MARK.len() + 1 + LENGTH_DIGITS;
const MAX_LETTERS: usize = 8000;
const MAX_TEXT_BYTES: usize = 128 << 10;
/// The packer starts as if it had just seen this text. Every code of version 1 needs it, so it must never change.
const USUAL_LINES: &str = include_str!("code-v1.txt");

const CUT_OFF: &str = "the code is cut off";
const DAMAGED: &str = "the code is damaged; copy all of it again";

/// Returns the cave's quickest win on the lowest level that has one.
async fn time_to_beat(def: &CaveDef) -> Option<TimeToBeat> {
    let mut wins = Vec::new();
    for replay in def.replays.iter().filter(|it| it.success) {
        let (cave, _) = replay.check_in_slices(&def.blueprint).await;
        wins.extend(cave.won().then_some((replay.level, cave.elapsed)));
    }
    let best = wins.into_iter().min();
    best.map(|(level, millis)| TimeToBeat { level, millis }).or(def.time_to_beat)
}

/// Leaves out the replays, which would give the cave away, and all notes but the author.
async fn text_of(def: &CaveDef, set_notes: &[String], time_to_beat: Option<TimeToBeat>) -> String {
    if def.blueprint.physics.laws == Laws::BASIC {
        let own = time_to_beat.map(|it| format!("time to beat: {}\n", it.millis));
        return own.unwrap_or_default() + &def.source;
    }
    let author =
        author_in(&def.notes).or(author_in(set_notes)).map(|name| format!("Author={name}"));
    let (notes, replays, drawing_notes) = (Vec::from_iter(author), Vec::new(), Vec::new());
    let shared = CaveDef { notes, replays, drawing_notes, time_to_beat, ..def.clone() };
    shared.to_bdcff_for(Reader::Quarterbox).await
}

fn pack(text: &str) -> Vec<u8> {
    let mut packer = CompressorOxide::new(create_comp_flags_from_zip_params(10, -15, 0));
    let mut packed = vec![0; USUAL_LINES.len() + 2 * text.len() + 64];
    // What comes out for the usual lines is overwritten, since every reader has them.
    deflate::stream::deflate(&mut packer, USUAL_LINES.as_bytes(), &mut packed, MZFlush::Sync);
    let length =
        deflate::stream::deflate(&mut packer, text.as_bytes(), &mut packed, MZFlush::Finish);
    packed.truncate(length.bytes_written);
    packed
}

fn unpack(packed: &[u8]) -> Result<Vec<u8>, InputError> {
    // The usual lines go in front, as a block that is stored and not packed.
    let length = USUAL_LINES.len() as u16;
    let stream =
        [&[0], &length.to_le_bytes()[..], &(!length).to_le_bytes(), USUAL_LINES.as_bytes(), packed]
            .concat();
    match inflate::decompress_to_vec_with_limit(&stream, USUAL_LINES.len() + MAX_TEXT_BYTES) {
        Ok(mut text) => Ok(text.split_off(USUAL_LINES.len())),
        Err(error) if error.status == inflate::TINFLStatus::HasMoreOutput => {
            Err(InputError::new("the code unpacks to more than the limit of 128 KB"))
        }
        Err(_) => Err(InputError::new(DAMAGED)),
    }
}

fn spell(text: &str) -> String {
    let packed = pack(text);
    let body =
        base_x::encode(DIGITS, &[&crc32fast::hash(&packed).to_be_bytes()[..], &packed].concat());
    let digit = |place: u32| {
        char::from(DIGITS.as_bytes()[body.len() / DIGITS.len().pow(place) % DIGITS.len()])
    };
    format!(
        "{MARK}{VERSION}{}{body}",
        String::from_iter((0..LENGTH_DIGITS as u32).rev().map(digit))
    )
}

/// Returns a cave's code, and the time to beat that is in it. `set_notes` may name the author.
pub(crate) async fn write(
    def: &CaveDef,
    set_notes: &[String],
) -> Result<(String, Option<TimeToBeat>), InputError> {
    let time_to_beat = time_to_beat(def).await;
    let text = text_of(def, set_notes, time_to_beat).await;
    // Spelling takes long for much data, so the size is judged before. A digit holds under six bits.
    let fits = text.len() <= MAX_TEXT_BYTES && pack(&text).len() * 8 / 6 < MAX_LETTERS;
    let code = fits.then(|| spell(&text)).filter(|code| code.len() <= MAX_LETTERS);
    let too_large = || {
        InputError::new(format!(
            "this cave needs more than the {MAX_LETTERS} letters of a code; send its file"
        ))
    };
    code.map(|code| (code, time_to_beat)).ok_or_else(too_large)
}

/// Says what a code proves of its cave.
pub(crate) fn remark(time_to_beat: Option<TimeToBeat>) -> String {
    time_to_beat
        .map_or("Not yet won, so there is no time to beat.".to_owned(), |time| time.to_string())
}

/// Returns the text from where a code begins, in a link or a whole message. Of several words that
/// begin like one, the longest is taken.
pub(crate) fn find(message: &str) -> Option<&str> {
    let word_length = |text: &str| text.bytes().take_while(u8::is_ascii_alphanumeric).count();
    let begins_a_word =
        |&start: &usize| !message[..start].ends_with(|it: char| it.is_ascii_alphanumeric());
    let starts = message.match_indices(MARK).map(|(start, _)| start).filter(begins_a_word);
    let codes = starts.map(|start| &message[start..]);
    codes
        .filter(|it| it[MARK.len()..].starts_with(|it: char| it.is_ascii_digit()))
        .max_by_key(|it| word_length(it))
}

/// Returns the cave file that the code in a message stands for.
pub(crate) fn read(message: &str) -> Result<String, InputError> {
    let code = find(message).ok_or_else(|| {
        InputError::new(format!("this is no cave code, which begins with {MARK}{VERSION}"))
    })?;
    // A mail program may have broken the line and quoted it, and a chat may have put a space in.
    let is_filler = |it: &char| it.is_whitespace() || matches!(it, '>' | '\u{200b}' | '\u{ad}');
    let letters = |text: &str| -> String {
        text.chars()
            .filter(|it| !is_filler(it))
            .take_while(char::is_ascii_alphanumeric)
            .take(MAX_LETTERS)
            .collect()
    };
    // The words after a code that is cut off are none of its letters.
    let first_word = || letters(code.split(' ').next().unwrap_or(code));
    decode(&letters(code)).or_else(|_| decode(&first_word()))
}

fn decode(code: &str) -> Result<String, InputError> {
    check_version(code[MARK.len()..=MARK.len()].parse().unwrap_or(0), VERSION)?;
    let length = code.get(MARK.len() + 1..HEAD_LETTERS).ok_or(InputError::new(CUT_OFF))?;
    let length = HEAD_LETTERS
        + length.chars().fold(0, |sum, it| sum * DIGITS.len() + DIGITS.find(it).unwrap_or(0));
    require(length <= MAX_LETTERS, DAMAGED)?;
    require(
        length <= code.len(),
        &format!("{CUT_OFF}: it has {} of its {length} letters", code.len()),
    )?;
    let bytes = base_x::decode(DIGITS, &code[HEAD_LETTERS..length]).unwrap_or_default();
    let (checksum, packed) = bytes.split_first_chunk().ok_or(InputError::new(DAMAGED))?;
    require(crc32fast::hash(packed) == u32::from_be_bytes(*checksum), DAMAGED)?;
    let text = String::from_utf8(unpack(packed)?).map_err(|_| InputError::new(DAMAGED))?;
    let file = CaveFile::read(text.as_bytes())?;
    require(file.caves.len() == 1, "a code holds one cave")?;
    file.playable(1)?;
    // The mark at the start spares the reader a guess at the encoding.
    Ok(format!("\u{feff}{text}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::at_once;
    use crate::console::testing::{damaged, fuzz_rounds};
    use crate::games::rockfall::deal::{BASIC, CLASSIC, DEEP, DUO};

    fn sample() -> String {
        at_once(write(&CLASSIC.caves[0], &CLASSIC.notes)).unwrap().0
    }

    #[test]
    fn every_built_in_cave_travels_in_under_600_letters_with_its_time_and_without_its_route() {
        for file in [&BASIC, &CLASSIC, &DEEP, &DUO] {
            for def in &file.caves {
                let (code, time) = at_once(write(def, &file.notes)).unwrap();
                let received = CaveFile::read(read(&code).unwrap().as_bytes()).unwrap();
                let cave = &received.caves[0];
                assert!(code.len() < 600, "{}: {}", def.name, code.len());
                assert!(
                    cave.replays.is_empty()
                        && def.replays.iter().all(|it| it.check(&cave.blueprint).1)
                );
                assert!(time.is_some() && cave.time_to_beat == time);
                assert_eq!((&cave.name, received.author()), (&def.name, file.author()));
            }
        }
    }

    #[test]
    fn a_code_of_version_1_opens() {
        let text = read(include_str!("../../../../../tests/fixtures/v6/code.txt")).unwrap();
        assert_eq!(CaveFile::read(text.as_bytes()).unwrap().caves[0].name.whole(), "Rolling Start");
    }

    #[test]
    fn a_code_is_found_in_a_link_a_sentence_and_a_broken_line() {
        let code = sample();
        let (start, end) = code.split_at(72);
        for message in [
            format!("https://example.org/QB2/#game=rockfall&code={code}"),
            format!("QB1 beat this: \"{code}\". Good luck!"),
            format!("{start}\r\n{end}\nBye"),
            format!("> {start}\u{200b}\n> {end} is mine"),
        ] {
            assert_eq!(read(&message), read(&code));
        }
    }

    #[test]
    fn a_code_that_is_cut_changed_newer_or_too_large_says_so() {
        let code = sample();
        for end in 3..code.len() {
            assert!(read(&code[..end]).unwrap_err().cause.starts_with(CUT_OFF), "{end}");
        }
        for place in HEAD_LETTERS..code.len() {
            let other = if &code[place..=place] == "x" { "y" } else { "x" };
            assert_eq!(
                read(&format!("{}{other}{}", &code[..place], &code[place + 1..]))
                    .unwrap_err()
                    .cause,
                DAMAGED
            );
        }
        assert!(read(&code.replacen("QB1", "QB2", 1)).unwrap_err().is_newer);
        assert!(
            read(&spell(&" ".repeat(MAX_TEXT_BYTES + 1))).unwrap_err().cause.contains("128 KB")
        );
        let refused = (0..fuzz_rounds())
            .filter(|&round| read(&String::from_utf8_lossy(&damaged(&code, round))).is_err());
        assert!(refused.count() as u64 > fuzz_rounds() / 2);
    }
}
