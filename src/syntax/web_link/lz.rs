//! lz-string in Base64, the packing of f-puzzles and SudokuPad.
//!
//! It is LZW over UTF-16 units. The crate `lz-str` packs. It doesn't unpack here, since it skips
//! foreign characters without a word, and has no limit although the text can grow quadratically.

use super::BadLink;
use std::ops::Range;

/// In UTF-16 units. A marked 25×25 grid with a dot on every border takes a tenth of this.
const MOST_UNPACKED: usize = 1 << 20;
const BITS_PER_CHARACTER: u32 = 6;

/// The codes that are no entries. The first two announce a literal of that width.
const BYTE: usize = 0;
const UNIT: usize = 1;
const END: usize = 2;
const FIRST_ENTRY: usize = 3;

/// `None` for a text that would be too large to unpack.
pub fn pack(text: &str) -> Option<String> {
    if text.encode_utf16().count() > MOST_UNPACKED {
        return None;
    }
    // The crate pads with one sign too many.
    let mut packed = lz_str::compress_to_base64(text).trim_end_matches('=').to_owned();
    packed += &"=".repeat(packed.len().next_multiple_of(4) - packed.len());
    Some(packed)
}

pub fn unpack(packed: &str) -> Result<String, BadLink> {
    let mut bits = Bits::of(packed.trim_end_matches('='))?;
    let mut text: Vec<u16> = Vec::new();
    // Every entry is a stretch of the text so far.
    let mut entries: Vec<Range<usize>> = Vec::new();
    let mut previous: Option<Range<usize>> = None;
    loop {
        // A code is wide enough for the entry that is about to be added.
        let highest = FIRST_ENTRY + entries.len();
        let start = text.len();
        match bits.take(highest.ilog2() + 1)? {
            END => break,
            code @ (BYTE | UNIT) => {
                text.push(bits.take(if code == BYTE { u8::BITS } else { u16::BITS })? as u16);
                entries.push(start..text.len());
            }
            code if code == highest => {
                let previous = previous.clone().ok_or(BadLink::Garbled)?;
                text.extend_from_within(previous.clone());
                text.push(text[previous.start]);
            }
            code => {
                let entry = entries.get(code - FIRST_ENTRY).ok_or(BadLink::Garbled)?;
                text.extend_from_within(entry.clone());
            }
        }
        if text.len() > MOST_UNPACKED {
            return Err(BadLink::TooLarge);
        }
        entries.extend(previous.map(|previous| previous.start..previous.end + 1));
        previous = Some(start..text.len());
    }
    if bits.are_spent() { Ok(String::from_utf16_lossy(&text)) } else { Err(BadLink::Garbled) }
}

struct Bits {
    /// The value of each character.
    values: Vec<u8>,
    taken: usize,
}

impl Bits {
    fn of(packed: &str) -> Result<Self, BadLink> {
        let value = |character: char| match character {
            'A'..='Z' => Ok(character as u8 - b'A'),
            'a'..='z' => Ok(character as u8 - b'a' + 26),
            '0'..='9' => Ok(character as u8 - b'0' + 52),
            // A browser's address bar may have turned the one into the other.
            '+' | ' ' => Ok(62),
            '/' => Ok(63),
            '…' => Err(BadLink::CutShort),
            _ => Err(BadLink::Foreign(character)),
        };
        Ok(Self { values: packed.chars().map(value).collect::<Result<_, _>>()?, taken: 0 })
    }

    /// Characters give their highest bit first, and numbers take their lowest first.
    fn take(&mut self, count: u32) -> Result<usize, BadLink> {
        let (mut number, width) = (0, BITS_PER_CHARACTER as usize);
        for place in 0..count {
            let value = self.values.get(self.taken / width).ok_or(BadLink::CutShort)?;
            number |= usize::from(value >> (width - 1 - self.taken % width) & 1) << place;
            self.taken += 1;
        }
        Ok(number)
    }

    /// Packing ends with at most one character of zeros.
    fn are_spent(&self) -> bool {
        self.values.len() <= self.taken / BITS_PER_CHARACTER as usize + 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #[test]
        fn unpacks_what_the_crate_packs(text in "[ab{}é漢😀]{0,600}") {
            let packed = pack(&text).unwrap();
            prop_assert_eq!(packed.len() % 4, 0);
            prop_assert_eq!(unpack(&packed), Ok(text));
        }
    }

    #[test]
    fn a_short_link_that_would_grow_past_the_limit_is_refused() {
        let packed = lz_str::compress_to_base64(&*"a".repeat(MOST_UNPACKED + 1));
        assert!(packed.len() < 3000);
        assert_eq!(unpack(&packed), Err(BadLink::TooLarge));
    }
}
