//! What most of the bundler imports from other crates.

pub use judge_core::{files, prelude::*};
pub use rustc_hash::{FxHashMap, FxHashSet};
pub use {serde_json::Value, std::ops::Range};
