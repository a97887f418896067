//! Ways to solve that belong to no one game.

pub mod bouton;
pub(crate) mod exhaustive;
pub(crate) mod misere;
pub(crate) mod packed;
pub(crate) mod tokens;
