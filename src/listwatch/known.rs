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

    pub fn remove(&mut self, identity: &Identity) {
        self.objects.remove(&identity.key);
    }

    /// Takes over a new list. Returns, in key order, the last state of each object that it lacks or has under
    /// another uid.
    pub fn replace(&mut self, listed: Self) -> Vec<T> {
        let before = std::mem::replace(self, listed).objects.into_iter();
        let mut gone: Vec<_> =
            before.filter(|(key, (uid, _))| self.objects.get(key).is_none_or(|(now, _)| now != uid)).collect();
        gone.sort_unstable_by(|(one, _), (other, _)| one.cmp(other));
        gone.into_iter().map(|(_, (_, state))| state).collect()
    }
}
