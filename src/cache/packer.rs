//! Turns JSON objects into [`Record`]s.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, PoisonError},
};

use hashbrown::HashSet;
use serde::{Deserialize, de::IgnoredAny};
use zstd::zstd_safe::{CCtx, CDict, compress_bound};

use super::{
    FieldPath,
    record::{Owner, Record, Relations, key},
};
use crate::codec::Error;

const LEVEL: i32 = 1;
/// A dictionary is a few whole objects. Training one would hold up the thread for longer than it saves.
const SAMPLES: usize = 8;
const MAX_SAMPLE_BYTES: usize = 16 << 10;
/// A new dictionary is made each time the count of objects has grown by this factor, so few are ever alive.
const DICTIONARY_SPACING: u64 = 4;
const MAX_SHARED_RELATIONS: usize = 1024;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Head {
    kind: Option<IgnoredAny>,
    api_version: Option<IgnoredAny>,
    r#type: Option<IgnoredAny>,
    reason: Option<IgnoredAny>,
    metadata: Metadata,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Metadata {
    name: String,
    namespace: Option<String>,
    uid: Option<Box<str>>,
    resource_version: Option<Box<str>>,
    labels: Option<BTreeMap<Box<str>, Box<str>>>,
    owner_references: Option<Vec<Owner>>,
}

/// Usable from any thread.
pub struct Packer {
    fields: Vec<FieldPath>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    context: CCtx<'static>,
    dictionary: Arc<[u8]>,
    prepared: Option<CDict<'static>>,
    /// An even draw from all objects so far.
    samples: Vec<Box<[u8]>>,
    count: u64,
    next_dictionary_at: u64,
    relations: HashSet<Arc<Relations>>,
    scratch: Vec<u8>,
}

impl Packer {
    /// Records will carry their values for each of `fields`.
    pub fn new(fields: Vec<FieldPath>) -> Self {
        Self { fields, state: Mutex::default() }
    }

    /// Packs the object that `text` begins with, and returns the rest.
    pub fn pack<'t>(&self, text: &'t str) -> Result<(Arc<Record>, &'t str), Error> {
        let mut parser = serde_json::Deserializer::from_str(text);
        let Head { kind, api_version, r#type, reason, metadata } = Head::deserialize(&mut parser)?;
        let (json, rest) = text.split_at(parser.into_iter::<()>().byte_offset());
        if !json.starts_with('{') {
            return Err(Error::Malformed);
        }
        let fields = self.fields.iter().enumerate();
        let fields = fields.flat_map(|(at, path)| path.values_in(json).into_iter().map(move |text| (at, text.into())));
        let relations =
            Relations::new(metadata.labels.unwrap_or_default(), metadata.owner_references.unwrap_or_default());

        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        // A sample outlives its object, so no Secret may be one. The items of a list do not name their kind, but of
        // the built-in ones only Secrets and Events have a `type`, and Events a `reason` beside it.
        if r#type.is_none() || reason.is_some() {
            state.learn(json.as_bytes());
        }
        let record = Record {
            key: key(&metadata.namespace.unwrap_or_default(), &metadata.name).into(),
            uid: metadata.uid.unwrap_or_default(),
            version: metadata.resource_version.unwrap_or_default(),
            relations: state.share(relations),
            fields: fields.collect(),
            typed: kind.or(api_version).is_some(),
            packed: state.compress(json.as_bytes())?,
            dictionary: state.dictionary.clone(),
            size: json.len(),
        };
        Ok((Arc::new(record), rest))
    }
}

impl State {
    fn learn(&mut self, json: &[u8]) {
        self.count += 1;
        let sample = || json[..json.len().min(MAX_SAMPLE_BYTES)].into();
        if self.samples.len() < SAMPLES {
            self.samples.push(sample());
        } else if let Some(replaced) = self.samples.get_mut(fastrand::u64(..self.count) as usize) {
            *replaced = sample();
        }
        if self.count >= self.next_dictionary_at {
            self.next_dictionary_at = self.count.saturating_mul(DICTIONARY_SPACING);
            self.dictionary = self.samples.concat().into();
            self.prepared = CDict::try_create(&self.dictionary, LEVEL);
        }
    }

    fn compress(&mut self, json: &[u8]) -> Result<Box<[u8]>, Error> {
        self.scratch.clear();
        self.scratch.reserve(compress_bound(json.len()));
        let written = match &self.prepared {
            Some(prepared) => self.context.compress_using_cdict(&mut self.scratch, json, prepared),
            None => self.context.compress(&mut self.scratch, json, LEVEL),
        };
        // With room for the worst case, zstd only fails when memory runs out.
        written.or(Err(Error::TooLarge(json.len())))?;
        Ok(self.scratch.as_slice().into())
    }

    fn share(&mut self, relations: Relations) -> Arc<Relations> {
        if let Some(known) = self.relations.get(&relations) {
            return known.clone();
        }
        if self.relations.len() >= MAX_SHARED_RELATIONS {
            self.relations.clear();
        }
        self.relations.get_or_insert(Arc::new(relations)).clone()
    }
}
