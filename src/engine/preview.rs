//! An option's fields in the JSON protocol. They are only written, and only if a script asks.

use std::fmt::Debug;
use std::sync::Arc;

use serde::Serialize;
use serde_json::{Map, Value};

use super::event::fields_of;

/// Anything that is written as the fields of an object.
pub trait Fields: Debug + Send + Sync + 'static {
    fn fields(&self) -> Map<String, Value>;
}

impl<T: Debug + Send + Sync + Serialize + 'static> Fields for T {
    fn fields(&self) -> Map<String, Value> {
        fields_of(self)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Preview(pub(super) Vec<Arc<dyn Fields>>);

impl Preview {
    pub fn fields(&self) -> Map<String, Value> {
        self.0.iter().flat_map(|part| part.fields()).collect()
    }
}

impl PartialEq for Preview {
    fn eq(&self, other: &Self) -> bool {
        self.fields() == other.fields()
    }
}
