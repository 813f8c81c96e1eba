//! What an event or a choice has to say in figures. It stays typed until it is written as JSON.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use serde::Serialize;
use serde_json::{Map, Value};

/// Anything that is written as the fields of an object, or as nothing.
pub trait Fact: Any + Debug + Send + Sync {
    fn to_json(&self) -> Value;
}

impl<T: Any + Debug + Send + Sync + Serialize> Fact for T {
    fn to_json(&self) -> Value {
        super::event::to_json(self)
    }
}

/// Each game has types of its own, so a reader asks for those that it knows.
#[derive(Clone, Debug, Default)]
pub struct Facts(pub(super) Vec<Arc<dyn Fact>>);

impl Facts {
    pub fn get<T: Fact>(&self) -> Option<&T> {
        self.0.iter().find_map(|fact| (&**fact as &dyn Any).downcast_ref())
    }

    /// The fields of them all, in order.
    pub fn fields(&self) -> Map<String, Value> {
        let objects = self.0.iter().map(|fact| match Fact::to_json(&**fact) {
            Value::Object(fields) => fields,
            _ => Map::new(),
        });
        objects.flatten().collect()
    }
}

impl PartialEq for Facts {
    fn eq(&self, other: &Self) -> bool {
        self.fields() == other.fields()
    }
}
