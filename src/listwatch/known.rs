//! The objects that a consumer was told of, so that a new list can show which are gone.

use hashbrown::HashMap;

pub struct Identity {
    /// `namespace/name`.
    pub key: String,
    pub uid: String,
}

pub struct Known<T> {
    objects: HashMap<String, (String, T)>,
}

impl<T> Default for Known<T> {
    fn default() -> Self {
        Self { objects: HashMap::new() }
    }
}

impl<T> Known<T> {
    pub fn insert(&mut self, identity: Identity, state: T) {
        self.objects.insert(identity.key, (identity.uid, state));
    }

    /// Returns the object's last state.
    pub fn remove(&mut self, key: &str) -> Option<T> {
        self.objects.remove(key).map(|(_, state)| state)
    }

    /// The keys, in order, of the objects that `listed` lacks or has under another uid.
    pub fn gone_from(&self, listed: &Self) -> Vec<String> {
        let gone =
            self.objects.iter().filter(|(key, (uid, _))| listed.objects.get(*key).is_none_or(|(now, _)| now != uid));
        let mut keys: Vec<_> = gone.map(|(key, _)| key.clone()).collect();
        keys.sort_unstable();
        keys
    }
}
