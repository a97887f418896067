//! The one search, and the transposition table that it fills.
//!
//! The search asks "is the value n?" and not "what is the value?" (Lemoine and Viennot,
//! arXiv:1011.5841). The answer is no as soon as one option has the value n, so most options are
//! never looked at. Of a sum, all parts but the hardest are valued, and the question, shifted by
//! their XOR, is put to that one.

mod checkpoint;
mod facts;
mod filter;
mod finding;
mod frame;
mod hints;
mod key;
mod memory;
mod options;
mod oracle;
mod parcel;
mod run;
mod sharing;
mod stack;
mod table;

#[doc(hidden)]
pub use checkpoint::{
    CHECKPOINT_HEADER, CheckpointError, CheckpointReader, Compaction, Piece, Tally, check_header,
};
use facts::Facts;
pub(crate) use hints::Hints;
pub(crate) use key::Space;
#[doc(hidden)]
pub use oracle::{Oracle, Question, search_oracle};
#[doc(hidden)]
pub use parcel::Partner;
pub(crate) use run::Glance;
pub use run::Search;
pub(crate) use sharing::Exchange;
#[doc(hidden)]
pub use sharing::Report;
pub(crate) use table::Table;
