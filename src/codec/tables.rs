//! The strings and key lists that a tape refers to by number. The reader keeps a copy, grown by each batch.

use std::{hash::BuildHasher, ops::Range};

use hashbrown::{DefaultHashBuilder, HashMap, HashTable, hash_table::Entry};

/// Longer strings seldom repeat, and would cost a hash and a copy each.
const MAX_SHARED_LENGTH: usize = 16 << 10;
const MAX_BYTES: usize = 8 << 20;
const MAX_ENTRIES: usize = 1 << 17;

/// What the reader does not have yet.
#[derive(Default)]
pub struct Additions {
    text: String,
    ends: Vec<usize>,
    /// For each shape, the number of keys and then their string numbers.
    pub shapes: Vec<u32>,
}

impl Additions {
    pub fn strings(&self) -> impl Iterator<Item = &str> {
        self.ends.iter().scan(0, |start, &end| Some(&self.text[std::mem::replace(start, end)..end]))
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Ordinary,
    Metadata,
    ManagedFields,
}

/// The keys of an object up to some point. Together they form a trie, much like V8's hidden classes.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Keys(u32);

impl Keys {
    pub const NONE: Self = Self(0);
}

#[derive(Default)]
struct Node {
    parent: Keys,
    key: u32,
    role: Role,
    shape: Option<u32>,
    /// What came next last time, and what an object under this key began with. Both spare a lookup when right.
    likely_next: Keys,
    likely_inner: Keys,
}

pub struct Tables {
    hasher: DefaultHashBuilder,
    shared: HashTable<(u64, u32)>,
    text: String,
    spans: Vec<Range<usize>>,
    bytes: usize,
    nodes: Vec<Node>,
    children: HashMap<(Keys, u32), Keys>,
    shape_count: u32,
    pub additions: Additions,
}

impl Default for Tables {
    fn default() -> Self {
        Self {
            hasher: DefaultHashBuilder::default(),
            shared: HashTable::new(),
            text: String::new(),
            spans: Vec::new(),
            bytes: 0,
            nodes: vec![Node::default()],
            children: HashMap::new(),
            shape_count: 0,
            additions: Additions::default(),
        }
    }
}

impl Tables {
    pub fn is_full(&self) -> bool {
        self.bytes > MAX_BYTES || self.spans.len().max(self.nodes.len()) > MAX_ENTRIES
    }

    pub fn string(&mut self, text: &str) -> u32 {
        let number = self.spans.len() as u32;
        let start = self.text.len();
        if text.len() <= MAX_SHARED_LENGTH {
            let hash = self.hasher.hash_one(text.as_bytes());
            let same =
                |&(_, known): &(u64, u32)| self.text.as_bytes()[self.spans[known as usize].clone()] == *text.as_bytes();
            match self.shared.entry(hash, same, |&(hash, _)| hash) {
                Entry::Occupied(known) => return known.get().1,
                Entry::Vacant(place) => place.insert((hash, number)),
            };
            self.text.push_str(text);
        }
        self.spans.push(start..self.text.len());
        self.bytes += text.len();
        self.additions.text.push_str(text);
        self.additions.ends.push(self.additions.text.len());
        number
    }

    pub fn role(&self, keys: Keys) -> Role {
        self.nodes[keys.0 as usize].role
    }

    /// `keys` followed by `key`, in an object that stands under the last key of `outer`.
    pub fn extend(&mut self, outer: Keys, keys: Keys, key: &str) -> Keys {
        let guess = *self.guess(outer, keys);
        if guess != Keys::NONE && !key.is_empty() {
            let span = self.spans[self.nodes[guess.0 as usize].key as usize].clone();
            if self.text.as_bytes()[span] == *key.as_bytes() {
                return guess;
            }
        }
        let number = self.string(key);
        let extended = *self.children.entry((keys, number)).or_insert_with(|| {
            let role = match key {
                "metadata" => Role::Metadata,
                "managedFields" => Role::ManagedFields,
                _ => Role::Ordinary,
            };
            self.nodes.push(Node { parent: keys, key: number, role, ..Node::default() });
            Keys(self.nodes.len() as u32 - 1)
        });
        *self.guess(outer, keys) = extended;
        extended
    }

    fn guess(&mut self, outer: Keys, keys: Keys) -> &mut Keys {
        if keys == Keys::NONE {
            &mut self.nodes[outer.0 as usize].likely_inner
        } else {
            &mut self.nodes[keys.0 as usize].likely_next
        }
    }

    /// The number of the shape with exactly these keys.
    pub fn shape(&mut self, keys: Keys) -> u32 {
        if let Some(shape) = self.nodes[keys.0 as usize].shape {
            return shape;
        }
        let shapes = &mut self.additions.shapes;
        let header = shapes.len();
        shapes.push(0);
        let mut step = keys;
        while step != Keys::NONE {
            let node = &self.nodes[step.0 as usize];
            shapes.push(node.key);
            step = node.parent;
        }
        shapes[header] = (shapes.len() - header - 1) as u32;
        shapes[header + 1..].reverse();
        self.shape_count += 1;
        *self.nodes[keys.0 as usize].shape.insert(self.shape_count - 1)
    }
}
