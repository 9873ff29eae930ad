//! What most of the tooling imports from std and from other crates.

pub use anyhow::{Context, Error, Result, anyhow, bail, ensure};
pub use itertools::{Itertools, chain, iproduct, izip};
pub use std::collections::{BTreeMap, BTreeSet, HashSet, VecDeque};
pub use std::ffi::{OsStr, OsString};
pub use std::io::{self, BufRead, BufReader, Read, Write};
pub use std::path::{self, Path, PathBuf};
pub use std::process::{Child, Command, ExitCode, ExitStatus, Output, Stdio};
pub use std::sync::{Arc, LazyLock, Mutex, OnceLock};
pub use std::time::{Duration, Instant, SystemTime};
pub use std::{env, fmt, ops::RangeInclusive, str::FromStr, thread};
