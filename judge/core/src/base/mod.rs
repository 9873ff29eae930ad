//! Files and text formats, with no knowledge of problems.

mod data;
pub mod drawing;
pub mod files;
pub mod markdown;
mod temporary;

pub use data::Data;
pub use temporary::Temporary;
