//! The strings that a tape refers to by number. The reader keeps a copy, grown by each batch.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable, hash_table::Entry};

/// Longer strings seldom repeat, and would cost a hash and a copy each.
const MAX_SHARED_LENGTH: usize = 16 << 10;

/// The strings that the reader does not have yet.
#[derive(Default)]
pub struct NewStrings {
    text: String,
    ends: Vec<u32>,
}

impl NewStrings {
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.ends.iter().scan(0, |start, &end| Some(&self.text[std::mem::replace(start, end as usize)..end as usize]))
    }
}

/// A string's number, and where its text is kept. Without the text, `start` and `end` are equal.
#[derive(Clone, Copy, Default)]
pub struct Known {
    pub number: u32,
    start: u32,
    end: u32,
}

impl Known {
    fn within(self, text: &str) -> &[u8] {
        &text.as_bytes()[self.start as usize..self.end as usize]
    }
}

/// Offsets are `u32` to keep the table in the CPU's cache. The limit for one object keeps them in range.
#[derive(Default)]
pub struct Strings {
    hasher: DefaultHashBuilder,
    shared: HashTable<(u32, Known)>,
    text: String,
    pub count: u32,
    pub bytes: usize,
    pub new: NewStrings,
}

impl Strings {
    /// Whether `guess` is `text`. When it is, that spares a lookup.
    pub fn is(&self, guess: Known, text: &str) -> bool {
        !text.is_empty() && guess.within(&self.text) == text.as_bytes()
    }

    /// The same number for the same text.
    pub fn share(&mut self, text: &str) -> Known {
        if text.len() > MAX_SHARED_LENGTH {
            return Known { number: self.append(text), ..Known::default() };
        }
        let widen = |hash: u32| u64::from(hash) << 32 | u64::from(hash);
        let hash = self.hasher.hash_one(text.as_bytes()) as u32;
        let same = |&(other, known): &(u32, Known)| other == hash && known.within(&self.text) == text.as_bytes();
        let place = match self.shared.entry(widen(hash), same, |&(hash, _)| widen(hash)) {
            Entry::Occupied(found) => return found.get().1,
            Entry::Vacant(place) => place,
        };
        let start = self.text.len() as u32;
        let known = Known { number: self.count, start, end: start + text.len() as u32 };
        place.insert((hash, known));
        self.text.push_str(text);
        self.append(text);
        known
    }

    /// A new number, which no later text finds.
    pub fn append(&mut self, text: &str) -> u32 {
        self.bytes += text.len();
        self.new.text.push_str(text);
        self.new.ends.push(self.new.text.len() as u32);
        self.count += 1;
        self.count - 1
    }
}
