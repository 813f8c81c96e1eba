pub use crate::engine::text::decode;
