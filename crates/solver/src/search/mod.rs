//! The one search, and the transposition table that it fills.
//!
//! The search asks "is the value n?" and not "what is the value?" (Lemoine and Viennot,
//! arXiv:1011.5841). The answer is no as soon as one option has the value n, so most options are
//! never looked at. Of a sum, all parts but the hardest are valued, and the question, shifted by
//! their XOR, is put to that one.

mod bucket;
mod checkpoint;
mod expansion;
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
mod shared_table;
mod sharing;
mod stack;
mod table;

#[doc(hidden)]
pub use checkpoint::{
    CHECKPOINT_HEADER, CheckpointError, CheckpointReader, Compaction, Piece, Tally, check_header,
};
pub(crate) use expansion::Expansion;
use facts::Facts;
use hints::Hints;
use key::Space;
pub(crate) use options::Estimate;
#[doc(hidden)]
pub use oracle::{Oracle, Question, search_oracle};
#[doc(hidden)]
pub use parcel::Partner;
pub(crate) use run::Glance;
pub use run::Search;
pub(crate) use shared_table::SharedTable;
pub(crate) use sharing::Exchange;
#[doc(hidden)]
pub use sharing::Report;
use table::Table;
