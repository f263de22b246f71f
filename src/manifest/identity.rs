//! Which object a document describes, and when its turn comes.

use std::fmt;

use serde_json::Value;

use super::key::{GroupKind, Key};
use crate::api::path;

#[derive(Clone, Debug)]
pub struct Identity {
    pub api_version: String,
    pub kind: String,
    pub name: String,
    pub namespace: Option<String>,
}

/// The objects of one stage are applied together, after those of the stages before. Deleting goes backwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// What other objects cannot exist without.
    Foundations,
    /// What admission looks up when a binding, a token or a pod is created.
    Rules,
    /// What a pod reads when it starts.
    Inputs,
    Workloads,
    /// What would send the requests for the other objects to a server that is not running yet.
    Hooks,
}

impl Stage {
    pub const ALL: [Self; 5] = [Self::Foundations, Self::Rules, Self::Inputs, Self::Workloads, Self::Hooks];
}

impl Identity {
    /// The error says what is wrong with `object`, and quotes nothing but its names.
    pub fn of(object: &Value) -> Result<Self, String> {
        let text = |name: &str, value: &Value| match value {
            Value::Null => Ok(None),
            Value::String(text) => Ok(Some(text.clone()).filter(|text| !text.is_empty())),
            _ => Err(format!("{name} must be a string; quote it")),
        };
        let required = |name: &str, value: &Value| text(name, value)?.ok_or_else(|| format!("{name} is missing"));
        let metadata = &object["metadata"];
        if metadata["name"].is_null() && metadata["generateName"].is_string() {
            return Err(
                "metadata.name is missing; an object with only a generateName can only be sent with post()".into()
            );
        }
        let kind = required("kind", &object["kind"])?;
        let identity = Self {
            api_version: required("apiVersion", &object["apiVersion"])?,
            name: required("metadata.name", &metadata["name"])
                .map_err(|problem| format!("{problem} (kind {kind:?})"))?,
            kind,
            namespace: text("metadata.namespace", &metadata["namespace"])?,
        };
        path::api_base(&identity.api_version).map_err(|invalid| invalid.0)?;
        path::segment("metadata.name", &identity.name).map_err(|invalid| invalid.0)?;
        if let Some(namespace) = &identity.namespace {
            path::segment("metadata.namespace", namespace).map_err(|invalid| invalid.0)?;
        }
        Ok(identity)
    }

    /// With the namespace as it stands here.
    pub fn key(&self) -> Key {
        let kind = GroupKind::new(&self.api_version, &self.kind);
        Key { kind, namespace: self.namespace.clone(), name: self.name.clone() }
    }

    /// Empty for the core group.
    pub fn group(&self) -> &str {
        self.api_version.split_once('/').unwrap_or_default().0
    }

    pub fn is(&self, group: &str, kind: &str) -> bool {
        self.kind == kind && self.group() == group
    }

    pub fn is_definition(&self) -> bool {
        self.is("apiextensions.k8s.io", "CustomResourceDefinition")
    }

    pub fn stage(&self) -> Stage {
        match (self.group(), self.kind.as_str()) {
            ("", "Namespace") | ("apiextensions.k8s.io", "CustomResourceDefinition") => Stage::Foundations,
            ("", "ServiceAccount" | "LimitRange" | "ResourceQuota")
            | ("rbac.authorization.k8s.io", "Role" | "ClusterRole")
            | ("networking.k8s.io", "NetworkPolicy" | "IngressClass")
            | ("scheduling.k8s.io" | "node.k8s.io" | "storage.k8s.io", _) => Stage::Rules,
            ("", "Secret" | "ConfigMap" | "Service" | "PersistentVolume" | "PersistentVolumeClaim")
            | ("rbac.authorization.k8s.io", _) => Stage::Inputs,
            ("admissionregistration.k8s.io" | "apiregistration.k8s.io", _) => Stage::Hooks,
            _ => Stage::Workloads,
        }
    }
}

impl fmt::Display for Identity {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.namespace {
            Some(namespace) => write!(formatter, "{} {namespace}/{}", self.kind, self.name),
            None => write!(formatter, "{} {}", self.kind, self.name),
        }
    }
}
