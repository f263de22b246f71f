//! The key lists that a tape refers to by number, and what is known of the values under each key.

use hashbrown::HashMap;

use super::strings::{Known, Strings};

const MAX_BYTES: usize = 8 << 20;
const MAX_ENTRIES: usize = 1 << 17;
/// After so many new values in a row under one key, such as `uid`, only a sample is looked up, until one is found.
const NEW_VALUES_BEFORE_SAMPLING: u32 = 256;
const SAMPLE_EVERY: u32 = 16;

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
    key: Known,
    role: Role,
    shape: Option<u32>,
    /// What came next last time, and what an object under this key began with. Both spare a lookup when right.
    likely_next: Keys,
    likely_inner: Keys,
    likely_value: Known,
    new_values: u32,
}

pub struct Tables {
    pub strings: Strings,
    nodes: Vec<Node>,
    children: HashMap<(Keys, u32), Keys>,
    shape_count: u32,
    /// For each shape that the reader does not have yet, the number of keys and then their string numbers.
    pub new_shapes: Vec<u32>,
}

impl Default for Tables {
    fn default() -> Self {
        Self {
            strings: Strings::default(),
            nodes: vec![Node::default()],
            children: HashMap::new(),
            shape_count: 0,
            new_shapes: Vec::new(),
        }
    }
}

impl Tables {
    pub fn is_full(&self) -> bool {
        self.strings.bytes > MAX_BYTES || self.nodes.len().max(self.strings.count as usize) > MAX_ENTRIES
    }

    /// The number of a string that stands under the last key of `keys`.
    pub fn value(&mut self, keys: Keys, text: &str) -> u32 {
        let node = &mut self.nodes[keys.0 as usize];
        if self.strings.is(node.likely_value, text) {
            node.new_values = 0;
            return node.likely_value.number;
        }
        node.new_values += 1;
        if node.new_values > NEW_VALUES_BEFORE_SAMPLING && !node.new_values.is_multiple_of(SAMPLE_EVERY) {
            return self.strings.append(text);
        }
        let next_number = self.strings.count;
        node.likely_value = self.strings.share(text);
        if node.likely_value.number != next_number {
            node.new_values = 0;
        }
        node.likely_value.number
    }

    pub fn role(&self, keys: Keys) -> Role {
        self.nodes[keys.0 as usize].role
    }

    /// `keys` followed by `key`, in an object that stands under the last key of `outer`.
    pub fn extend(&mut self, outer: Keys, keys: Keys, key: &str) -> Keys {
        let guess = *self.guess(outer, keys);
        if self.strings.is(self.nodes[guess.0 as usize].key, key) {
            return guess;
        }
        let known = self.strings.share(key);
        let extended = *self.children.entry((keys, known.number)).or_insert_with(|| {
            let role = match key {
                "metadata" => Role::Metadata,
                "managedFields" => Role::ManagedFields,
                _ => Role::Ordinary,
            };
            self.nodes.push(Node { parent: keys, key: known, role, ..Node::default() });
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
        let shapes = &mut self.new_shapes;
        let header = shapes.len();
        shapes.push(0);
        let mut step = keys;
        while step != Keys::NONE {
            let node = &self.nodes[step.0 as usize];
            shapes.push(node.key.number);
            step = node.parent;
        }
        shapes[header] = (shapes.len() - header - 1) as u32;
        shapes[header + 1..].reverse();
        self.shape_count += 1;
        *self.nodes[keys.0 as usize].shape.insert(self.shape_count - 1)
    }
}
