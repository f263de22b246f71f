//! Between local files and tar archives. All of it blocks.

mod pack;
mod unpack;

use std::{io, path::Path};

pub use pack::pack;
pub use unpack::unpack;

use super::Error;

/// Names `path` in an error of the file system.
pub fn failed(path: &Path) -> impl Fn(io::Error) -> Error {
    move |source| Error::Files { what: format!("\"{}\"", path.display()), source }
}
